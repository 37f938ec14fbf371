packages:
  - packages/*
  - test
onlyBuiltDependencies:
  - better-sqlite3
