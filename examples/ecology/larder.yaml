# A winter in which hoarding and cooking pay. Nothing grows for a third of the year, and berries
# spoil. Grazers carry nothing, hoarders carry berries, and cooks make them into jam that keeps.
# The grazers die out, and the cooks mostly come to outnumber the hoarders.
#   ergon sim examples/ecology/larder.yaml --ticks 5000 --html larder.html

blueprints:
  grazer:
    extends: human
    metabolism:
      {
        idling: 0.25,
        walking: 0.25,
        running: 0.25,
        resting: 0.25,
        comfortDegrees: 5,
        coldPerDegree: 0.01,
      }
    rejuvenation: { restorePerTick: 0 }
    intelligence: { lowEnergy: 55 }
    breeding: { atEnergy: 70, childEnergy: 15, cooldownTicks: 1000, matureTicks: 1000 }
  hoarder:
    extends: grazer
    inventory: { capacity: 8 }
  cook:
    extends: hoarder
    cooking: { recipes: [jam] }
  bush:
    harvestable:
      {
        amount: 20,
        maxAmount: 20,
        harvestRadius: 4,
        cooldownTicks: 1,
        regrowTicks: 2,
        spoilTicks: 600,
      }
  burrow:
    shelter: { radius: 6 }

recipes:
  jam: { from: { bush: 3 }, ticks: 5, yield: 0.8 }

climate:
  temperature: { mean: 10, amplitude: 15, periodTicks: 1000 }
  growsAboveDegrees: 3
  weather:
    storm: { share: 0.1, meanTicks: 30, harvestChance: 0.25 }

populations:
  - { blueprint: grazer, count: 30 }
  - { blueprint: hoarder, count: 30 }
  - { blueprint: cook, count: 30 }
  - { blueprint: bush, count: 12 }
  - { blueprint: burrow, count: 6 }
