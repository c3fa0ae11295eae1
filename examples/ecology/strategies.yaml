# Which strategy evolves as food gets patchy and seasonal? Two traits are heritable: walking speed,
# which costs upkeep, and the energy above which a grazer lays down fat, which wastes two fifths of
# it. docs/ecology.md sweeps this scenario.
#   ergon sim examples/ecology/strategies.yaml --ticks 6000 --html strategies.html

blueprints:
  grazer:
    extends: human
    metabolism: { idling: 0.2, walking: 0.2, running: 0.2, resting: 0.2 }
    rejuvenation: { restorePerTick: 0 }
    fat: { storeAbove: 60, drawBelow: 10, efficiency: 0.6 }
    breeding: { atEnergy: 70 }
    ageing: { lifespanTicks: 1000 }
    heredity:
      traits:
        motion.walkSpeed: { spread: 0.3, min: 0.1, max: 6, upkeep: 0.07 }
        fat.storeAbove: { spread: 6, min: 10, max: 90 }
  bush:
    harvestable: { amount: 2, maxAmount: 2, harvestRadius: 1, cooldownTicks: 3, regrowTicks: 30 }

climate:
  temperature: { mean: 10, amplitude: 0, periodTicks: 600 }
  growsAboveDegrees: 5

populations:
  - { blueprint: grazer, count: 100 }
  - { blueprint: bush, count: 300, patches: { count: 4, radius: 6 } }
