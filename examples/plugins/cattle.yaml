# Cows have the rumen of the plug-in beside this file, and so outlast the humans in a famine.
#   ergon sim examples/plugins/cattle.yaml --ticks 400

plugins: [./digestion.ts]

blueprints:
  human:
    metabolism: { resting: 0.2 }
  cow:
    extends: human
    rumen: { meal: 60, digestPerTick: 0.1 }

populations:
  - { blueprint: human, count: 20 }
  - { blueprint: cow, count: 20 }
