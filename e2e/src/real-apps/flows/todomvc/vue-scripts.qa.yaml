url: /vue/
steps:
  - do: 'Add the todos "牛乳を買う" and "לקנות חלב"'
    via:
      - type: 牛乳を買う
        into: What needs to be done?
      - press: Enter
      - type: לקנות חלב
        into: What needs to be done?
      - press: Enter
  - see: 牛乳を買う
  - see: לקנות חלב
  - see: 2 items left
