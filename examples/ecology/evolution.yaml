# Walking speed is heritable and costs upkeep. On patchy food it is not worth its price, and falls.
# Compare evolution-even.yaml, which differs only in how the bushes lie.
#   ergon sim examples/ecology/evolution.yaml --ticks 10000 --html patchy.html

world: { width: 128, height: 128 }
blueprints:
  grazer:
    extends: human
    metabolism: { idling: 0.3, walking: 0.3, running: 0.3, resting: 0.3 }
    rejuvenation: { restorePerTick: 0 }
    breeding: { atEnergy: 70 }
    ageing: { lifespanTicks: 300 }
    heredity:
      traits:
        motion.walkSpeed: { spread: 0.2, min: 0.1, max: 6, upkeep: 0.1 }
  bush:
    harvestable: { harvestRadius: 1, cooldownTicks: 3, regrowTicks: 40 }
populations:
  - { blueprint: grazer, count: 100 }
  - { blueprint: bush, count: 300, patches: { count: 4, radius: 6 } }
