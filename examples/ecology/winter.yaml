# Nothing grows for a third of the year, and only those who lay down fat live through it. Without
# the seasons (--set climate.temperature.amplitude=0) fat is a waste, and it is they who die out.
#   ergon sim examples/ecology/winter.yaml --ticks 10000 --html winter.html

world: { width: 128, height: 128 }
blueprints:
  lean:
    extends: human
    metabolism: { idling: 0.3, walking: 0.3, running: 0.3, resting: 0.3 }
    rejuvenation: { restorePerTick: 0 }
    breeding: { atEnergy: 70, cooldownTicks: 100, matureTicks: 100 }
    ageing: { lifespanTicks: 3000 }
  plump:
    extends: lean
    fat: { capacity: 100, storeAbove: 50, drawBelow: 10, efficiency: 0.6 }
  bush:
    harvestable: { amount: 2, maxAmount: 2, harvestRadius: 4, cooldownTicks: 5, regrowTicks: 30 }
climate:
  temperature: { mean: 10, amplitude: 15, periodTicks: 1000 }
  growsAboveDegrees: 3
populations:
  - { blueprint: lean, count: 50 }
  - { blueprint: plump, count: 50 }
  - { blueprint: bush, count: 200 }
