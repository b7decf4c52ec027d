name: Viper Mk VII
class: Interceptor
extends: viper
refit:
  add: {speed: 2}
source: battlesheets design, unofficial
