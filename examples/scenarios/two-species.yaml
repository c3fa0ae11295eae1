# Two species share two foods. The cautious look for food early and fill up. The bold wait until
# they are nearly spent, and stop eating sooner. Berries are everywhere; the rich fruit of a few
# trees is slow to return.
#   ergon sim examples/scenarios/two-species.yaml --ticks 5000

world: { width: 160, height: 128 }

blueprints:
  cautious:
    extends: human
    intelligence: { lowEnergy: 50, safeEnergy: 90 }
  bold:
    extends: human
    intelligence: { lowEnergy: 12, safeEnergy: 45 }
    motion: { walkSpeed: 3, runSpeed: 6 }
  tree:
    extends: bush
    harvestable: { amount: 3, maxAmount: 3, energyValue: 35, harvestRadius: 6, regrowTicks: 40 }

populations:
  - { blueprint: cautious, count: 30, region: { x: 0, y: 0, width: 80, height: 128 } }
  - { blueprint: bold, count: 30, region: { x: 80, y: 0, width: 80, height: 128 } }
  - { blueprint: bush, count: 20 }
  - { blueprint: tree, at: [[40, 32], [40, 96], [80, 64], [120, 32], [120, 96]] }
