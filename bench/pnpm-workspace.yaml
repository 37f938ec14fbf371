onlyBuiltDependencies:
  - sqlite3
