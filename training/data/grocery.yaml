version: 1
systems:
  basket:
    label: Basket service
    aliases: [basket, basket service, trolley]
    properties:
      replicas: {label: Basket replicas, type: integer, words: [replicas, pods], scopes: {region: {uk: [the uk, britain], ie: [ireland, irish]}}}
      max-replicas: {label: Basket maximum replicas, type: integer, words: [max replicas, autoscaler maximum]}
      memory-limit: {label: Basket memory limit, type: size, unit: MB, words: [memory limit, memory]}
      cpu-request: {label: Basket CPU request, type: cpu, words: [cpu request, cpu]}
      timeout: {label: Basket request timeout, type: duration, unit: s, words: [timeout, time out]}
      guest-checkout: {label: Guest checkout, type: boolean, words: [guest checkout]}
  slots:
    label: Delivery slot booker
    aliases: [slot booker, slots api, slotty]
    properties:
      replicas: {label: Slot booker replicas, type: integer, words: [replicas, pods]}
      cpu-limit: {label: Slot booker CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-request: {label: Slot booker memory request, type: size, unit: MB, words: [memory request, memory]}
      hold-time: {label: Slot hold time, type: duration, unit: min, words: [hold time, hold, reservation]}
      retries: {label: Slot booker retries, type: integer, words: [retries, retry]}
      image: {label: Slot booker image version, type: version, words: [image, version, tag]}
  picker:
    label: Picking service
    aliases: [picker api, picking service, pickwick]
    properties:
      port: {label: Picking service port, type: integer, words: [port]}
      image: {label: Picking service image version, type: version, words: [image, version, release]}
      memory-limit: {label: Picking service memory limit, type: size, unit: MB, words: [memory limit, memory]}
      timeout: {label: Picking service timeout, type: duration, unit: ms, words: [timeout, deadline]}
      max-replicas: {label: Picking service maximum replicas, type: integer, words: [max replicas, hpa max]}
      auto-substitution: {label: Automatic substitutions, type: boolean, words: [auto substitution, substitutions]}
  stockdb:
    label: Stock database
    aliases: [stock db, stock database, inventory postgres]
    properties:
      version: {label: Stock database version, type: version, words: [version]}
      port: {label: Stock database port, type: integer, words: [port]}
      max-connections: {label: Stock database maximum connections, type: integer, words: [max connections, connections]}
      backup-retention: {label: Stock database backup retention, type: duration, unit: d, words: [backup retention, backups]}
      volume-size: {label: Stock database volume size, type: size, unit: GB, words: [volume, disk, storage]}
      region: {label: Stock database region, type: text, words: [region], values: {london: [london, eu west two], dublin: [dublin, eu west one], frankfurt: [frankfurt]}}
  pricecache:
    label: Price cache
    aliases: [price cache, price redis]
    properties:
      memory-limit: {label: Price cache memory limit, type: size, unit: GB, words: [memory limit, memory]}
      ttl: {label: Price cache time to live, type: duration, unit: s, words: [ttl, expiry]}
      eviction: {label: Price cache eviction policy, type: text, words: [eviction policy, eviction], values: {lru: [lru, least recently used], lfu: [lfu, least frequently used], noeviction: [noeviction, no eviction]}}
      persistence: {label: Price cache persistence, type: boolean, words: [persistence, append only]}
      port: {label: Price cache port, type: integer, words: [port]}
  orderbus:
    label: Order event bus
    aliases: [order bus, order kafka]
    properties:
      replicas: {label: Order bus brokers, type: integer, words: [brokers, replicas]}
      retention: {label: Order bus retention, type: duration, unit: h, words: [retention]}
      version: {label: Order bus version, type: version, words: [version, image]}
      cpu-limit: {label: Order bus CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      tls: {label: Order bus TLS, type: boolean, words: [tls, encryption]}
