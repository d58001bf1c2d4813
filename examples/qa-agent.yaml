targets:
  default:
    url: "${env.JOB_BOARD_URL:-http://127.0.0.1:4310}"
