version: 1
systems:
  queue:
    label: Work order queue
    aliases: [queue, job queue, work queue]
    properties:
      max-message: {label: Queue maximum message size, type: size, unit: KB, words: [max message size, message size]}
      retention: {label: Queue message retention, type: duration, unit: h, words: [retention]}
      max-consumers: {label: Queue maximum consumers, type: integer, words: [max consumers, consumers]}
      dedup: {label: Queue deduplication, type: boolean, words: [deduplication, dedup]}
      broker: {label: Queue broker, type: text, words: [broker], values: {rabbitmq: [rabbitmq, rabbit], kafka: [kafka], nats: [nats]}}
  planner:
    label: Production planner
    aliases: [planner, production planner, the scheduler]
    properties:
      solve-timeout: {label: Planner solve timeout, type: duration, unit: s, words: [solve timeout, timeout, time out]}
      cpu-limit: {label: Planner CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      memory-limit: {label: Planner memory limit, type: size, unit: GB, words: [memory limit, memory]}
      auto-replan: {label: Automatic replanning, type: boolean, words: [auto replan, automatic replanning]}
      release: {label: Planner release, type: version, words: [version, release]}
  hawkeye:
    label: Hawkeye visual inspection
    aliases: [hawkeye, inspection service]
    properties:
      reject-threshold: {label: Hawkeye reject threshold, type: number, words: [reject threshold, threshold]}
      replicas: {label: Hawkeye replicas, type: integer, words: [replicas, pods], scopes: {plant: {leeds: [leeds], brno: [brno, the czech plant]}}}
      save-images: {label: Hawkeye image saving, type: boolean, words: [image saving, save images]}
      runtime: {label: Hawkeye inference runtime, type: text, words: [runtime], values: {onnx: [onnx], tensorrt: [tensorrt, tensor rt], openvino: [openvino]}}
      release: {label: Hawkeye release, type: version, words: [version, release]}
  bridge:
    label: PLC bridge
    aliases: [bridge, plc bridge]
    properties:
      poll-interval: {label: Bridge poll interval, type: duration, unit: ms, words: [poll interval, polling, polls], scopes: {shop: {press: [press shop, presses], paint: [paint shop, paint]}}}
      port: {label: Bridge listening port, type: integer, words: [port, listens]}
      retries: {label: Bridge retries, type: integer, words: [retries, retry]}
      tls: {label: Bridge TLS, type: boolean, words: [tls, encryption]}
      protocol: {label: Bridge protocol, type: text, words: [protocol], values: {modbus: [modbus], opcua: [opc ua, opcua], mqtt: [mqtt]}}
      release: {label: Bridge release, type: version, words: [version, release]}
  portal:
    label: Supplier portal
    aliases: [portal, supplier portal]
    properties:
      session-timeout: {label: Portal session timeout, type: duration, unit: min, words: [session timeout, session]}
      max-upload: {label: Portal maximum upload size, type: size, unit: MB, words: [upload limit, max upload]}
      two-factor: {label: Portal two-factor login, type: boolean, words: [two factor, mfa, 2fa]}
      rate-limit: {label: Portal requests per minute, type: integer, words: [rate limit]}
  parts:
    label: Parts table
    aliases: [parts table, parts]
    properties:
      columns: {label: Parts columns, type: column, words: [column, field], columns: {weight: [weight], lot_number: [lot number, lot], supplier_id: [supplier id], colour: [colour, color]}}
      shards: {label: Parts table shards, type: integer, words: [shards]}
      auditing: {label: Parts table auditing, type: boolean, words: [auditing, audit trail]}
