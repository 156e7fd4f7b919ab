extends: [recommended-strict]
rules:
  # These two do not know that an extension, or a fixed word after a parameter, tells paths apart.
  no-ambiguous-paths: off
  no-identical-paths: off
