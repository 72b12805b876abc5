version: 1
systems:
  lobby:
    label: Lobby service
    aliases: [lobby]
    properties:
      port: {label: Lobby port, type: integer, words: [port]}
      idle-timeout: {label: Lobby idle timeout, type: duration, unit: min, words: [idle timeout, afk timeout]}
      party-size: {label: Maximum party size, type: integer, words: [party size, max party]}
      replicas: {label: Lobby replicas, type: integer, words: [replicas, pods], scopes: {region: {na: [north america, na], asia: [asia, apac]}}}
  matchmaker:
    label: Matchmaker
    aliases: [matchmaker, matchmaking]
    properties:
      timeout: {label: Matchmaker search timeout, type: duration, unit: s, words: [search timeout, timeout]}
      crossplay: {label: Crossplay, type: boolean, words: [crossplay, cross play]}
      algorithm: {label: Rating algorithm, type: text, words: [algorithm, rating system], values: {elo: [elo], glicko: [glicko], trueskill: [trueskill, true skill]}}
      max-replicas: {label: Matchmaker max replicas, type: integer, words: [max replicas]}
      replicas: {label: Matchmaker replicas, type: integer, words: [replicas, pods]}
  arena:
    label: Arena game server
    aliases: [arena, game server]
    properties:
      tick-rate: {label: Arena tick rate, type: integer, words: [tick rate, ticks]}
      cpu-limit: {label: Arena CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      cpu-request: {label: Arena CPU request, type: cpu, words: [cpu request]}
      memory-limit: {label: Arena memory limit, type: size, unit: MB, words: [memory limit, memory, ram]}
      build: {label: Arena build, type: version, words: [build, version, patch]}
  loot:
    label: Loot service
    aliases: [loot, loot service]
    properties:
      drop-rate: {label: Legendary drop rate, type: number, words: [drop rate]}
      trading: {label: Item trading, type: boolean, words: [trading]}
      cache-size: {label: Loot cache size, type: size, unit: MB, words: [cache size, cache]}
  players:
    label: Players table
    aliases: [players table]
    properties:
      columns: {label: Players columns, type: column, words: [column, field], columns: {country: [country], banned_until: [banned until]}}
