version: v2
lint:
  use: [STANDARD]
  except:
    # Memory files are these messages as JSON, and "TAP" reads better in a diff than "ACTION_KIND_TAP".
    - ENUM_VALUE_PREFIX
breaking:
  use: [FILE]
