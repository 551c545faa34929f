extends:
  - recommended-strict
rules:
  # No licence has been chosen.
  info-license: off
