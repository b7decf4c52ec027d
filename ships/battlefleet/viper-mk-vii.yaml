name: Viper Mk VII
class: Interceptor
extends: viper
refit:
  add: {speed: 2}
source: Our design, not an official one
