version: 1
title: Shop League
extends: premium
rules:
  language: false
changes:
  - from: 2021-07-01
    rules:
      heal-limit: {at_most: 3}
