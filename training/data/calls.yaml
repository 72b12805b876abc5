version: 1
systems:
  checkout:
    label: Checkout service
    aliases: [checkout]
    properties:
      replicas: {label: Checkout replicas, type: integer, words: [replicas, pods]}
      max-replicas: {label: Checkout max replicas, type: integer, words: [max replicas, max, maximum]}
      cpu-limit: {label: Checkout CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Checkout memory limit, type: size, unit: MB, words: [memory limit, memory]}
      memory-request: {label: Checkout memory request, type: size, unit: MB, words: [memory request]}
      port: {label: Checkout port, type: integer, words: [port, listens]}
      version: {label: Checkout version, type: version, words: [version, release]}
      timeout: {label: Checkout timeout, type: duration, unit: s, words: [timeout, time out]}
      express-pay: {label: Express pay, type: boolean, words: [express pay]}
  ledger:
    label: Ledger service
    aliases: [ledger]
    properties:
      replicas: {label: Ledger replicas, type: integer, words: [replicas, pods]}
      cpu-limit: {label: Ledger CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      cpu-request: {label: Ledger CPU request, type: cpu, words: [cpu request]}
      memory-limit: {label: Ledger memory limit, type: size, unit: MB, words: [memory limit, memory]}
      port: {label: Ledger port, type: integer, words: [port, listens]}
      version: {label: Ledger version, type: version, words: [version, release]}
      timeout: {label: Ledger timeout, type: duration, unit: s, words: [timeout, time out]}
  ingress:
    label: Ingress
    aliases: [ingress, front door]
    properties:
      replicas: {label: Ingress replicas, type: integer, words: [replicas, pods]}
      max-replicas: {label: Ingress max replicas, type: integer, words: [max replicas, max, maximum]}
      cpu-limit: {label: Ingress CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      port: {label: Ingress port, type: integer, words: [port, listens]}
      version: {label: Ingress version, type: version, words: [version, release]}
      timeout: {label: Ingress timeout, type: duration, unit: s, words: [timeout, time out]}
      rate-limiting: {label: Rate limiting, type: boolean, words: [rate limiting]}
  indexer:
    label: Indexer
    aliases: [indexer]
    properties:
      replicas: {label: Indexer replicas, type: integer, words: [replicas, pods]}
      max-replicas: {label: Indexer max replicas, type: integer, words: [max replicas, max, maximum]}
      cpu-limit: {label: Indexer CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      cpu-request: {label: Indexer CPU request, type: cpu, words: [cpu request]}
      memory-limit: {label: Indexer memory limit, type: size, unit: MB, words: [memory limit, memory]}
      memory-request: {label: Indexer memory request, type: size, unit: MB, words: [memory request]}
      version: {label: Indexer version, type: version, words: [version, release]}
  notifier:
    label: Notifier
    aliases: [notifier, notifications]
    properties:
      replicas: {label: Notifier replicas, type: integer, words: [replicas, pods]}
      memory-limit: {label: Notifier memory limit, type: size, unit: MB, words: [memory limit, memory]}
      cpu-request: {label: Notifier CPU request, type: cpu, words: [cpu request]}
      port: {label: Notifier port, type: integer, words: [port, listens]}
      version: {label: Notifier version, type: version, words: [version, release]}
      timeout: {label: Notifier timeout, type: duration, unit: s, words: [timeout, time out]}
      batching: {label: Batching, type: boolean, words: [batching]}
  login:
    label: Login service
    aliases: [login, auth]
    properties:
      replicas: {label: Login replicas, type: integer, words: [replicas, pods]}
      max-replicas: {label: Login max replicas, type: integer, words: [max replicas, max, maximum]}
      cpu-limit: {label: Login CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Login memory limit, type: size, unit: MB, words: [memory limit, memory]}
      port: {label: Login port, type: integer, words: [port, listens]}
      version: {label: Login version, type: version, words: [version, release]}
      timeout: {label: Login timeout, type: duration, unit: s, words: [timeout, time out]}
