# Predator and prey cycles, with a period near 2,300 ticks in which the hunters lag the grazers.
# A hunter sees only what it bumps into, so that meetings follow the product of the two numbers.
#   ergon sim examples/ecology/predator-prey.yaml --ticks 10000 --html cycles.html

world: { width: 200, height: 200 }
blueprints:
  grazer:
    extends: human
    metabolism: { idling: 0.2, walking: 0.2, running: 0.2, resting: 0.2 }
    rejuvenation: { restorePerTick: 0 }
    intelligence: { lowEnergy: 50, senseRadius: 16 }
    breeding: { atEnergy: 70, cooldownTicks: 100, matureTicks: 100 }
  hunter:
    extends: human
    metabolism: { idling: 0.25, walking: 0.25, running: 0.25, resting: 0.25 }
    rejuvenation: { restorePerTick: 0 }
    vitality: { energy: 100, maxEnergy: 250 }
    motion: { walkSpeed: 0.5 }
    intelligence:
      { eats: [grazer], lowEnergy: 190, safeEnergy: 200, senseRadius: 1, whenNoFood: roam }
    hunting: { reach: 1, chance: 1, handlingTicks: 20 }
    breeding: { atEnergy: 180, childEnergy: 90 }
  bush:
    harvestable: { harvestRadius: 4, cooldownTicks: 5, regrowTicks: 15 }
populations:
  - { blueprint: grazer, count: 400 }
  - { blueprint: hunter, count: 100 }
  - { blueprint: bush, count: 300 }
