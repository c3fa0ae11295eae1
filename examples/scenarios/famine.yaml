# A famine. The bushes never regrow, and even rest burns more than it restores, so everyone starves
# in the end. The CSV shows the food running out, and then the deaths.
#   ergon sim examples/scenarios/famine.yaml --csv famine.csv

blueprints:
  human:
    metabolism: { resting: 0.15 }
  bush:
    harvestable: { regrowTicks: 0 }

populations:
  - { blueprint: human, count: 50 }
  - { blueprint: bush, count: 25 }

match: { maxTurns: 150 }
