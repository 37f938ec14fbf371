allowBuilds:
  sqlite3: true
  msgpackr-extract: false
