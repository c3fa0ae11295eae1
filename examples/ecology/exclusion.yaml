# Competitive exclusion. Two species live on one food, and the one that burns less can live on
# less of it. Alone it holds the stock lower, and together it drives the other out.
#   ergon sim examples/ecology/exclusion.yaml --ticks 8000 --html exclusion.html

blueprints:
  thrifty:
    extends: human
    metabolism: { idling: 0.4, walking: 0.4, running: 0.4, resting: 0.4 }
    rejuvenation: { restorePerTick: 0 }
    breeding: { atEnergy: 70, cooldownTicks: 50, matureTicks: 50 }
  spendthrift:
    extends: thrifty
    metabolism: { idling: 0.5, walking: 0.5, running: 0.5, resting: 0.5 }
  bush:
    harvestable: { harvestRadius: 4, cooldownTicks: 5, regrowTicks: 20 }

populations:
  - { blueprint: thrifty, count: 20 }
  - { blueprint: spendthrift, count: 60 }
  - { blueprint: bush, count: 100 }
