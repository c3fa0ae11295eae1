# A food chain with three levels of animals: voles graze, stoats hunt voles, and owls hunt stoats.
# Take the owls away (--set populations.2.count=0) to see a trophic cascade: more stoats, fewer
# voles, and more grass.
#   ergon sim examples/ecology/food-chain.yaml --ticks 10000 --html chain.html

world: { width: 240, height: 240 }

blueprints:
  vole:
    extends: human
    metabolism: { idling: 0.2, walking: 0.2, running: 0.2, resting: 0.2 }
    rejuvenation: { restorePerTick: 0 }
    intelligence: { lowEnergy: 50, senseRadius: 16 }
    breeding: { atEnergy: 70, cooldownTicks: 100, matureTicks: 100 }
  stoat:
    extends: vole
    vitality: { energy: 100, maxEnergy: 250 }
    motion: { walkSpeed: 0.5 }
    intelligence:
      { eats: [vole], lowEnergy: 190, safeEnergy: 200, senseRadius: 1, whenNoFood: roam }
    hunting: { reach: 1, chance: 1, handlingTicks: 20 }
    breeding: { atEnergy: 180, childEnergy: 90, cooldownTicks: 20, matureTicks: 20 }
  owl:
    extends: stoat
    vitality: { energy: 200, maxEnergy: 500 }
    motion: { walkSpeed: 0.4 }
    intelligence: { eats: [stoat], lowEnergy: 390, safeEnergy: 400 }
    hunting: { chance: 0.6 }
    breeding: { atEnergy: 380, childEnergy: 190 }
  grass:
    harvestable: { harvestRadius: 4, cooldownTicks: 5, regrowTicks: 15 }

populations:
  - { blueprint: vole, count: 800 }
  - { blueprint: stoat, count: 200 }
  - { blueprint: owl, count: 40 }
  - { blueprint: grass, count: 430 }
