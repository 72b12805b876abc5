version: 1
systems:
  basket:
    label: Basket service
    aliases: [basket, the cart]
    properties:
      max-items: {label: Basket item limit, type: integer, words: [item limit, max items], scopes: {plan: {standard: [standard], plus: [plus, plus members]}}}
      expiry: {label: Basket expiry, type: duration, unit: h, words: [expiry, expires, ttl]}
      memory-limit: {label: Basket memory limit, type: size, unit: MB, words: [memory limit, memory]}
      store: {label: Basket data store, type: text, words: [data store, database], values: {redis: [redis], dynamo: [dynamo, dynamodb], postgres: [postgres]}}
  dispatch:
    label: Delivery dispatch
    aliases: [dispatch, dispatcher]
    properties:
      slot-hold: {label: Delivery slot hold, type: duration, unit: min, words: [slot hold, hold]}
      workers: {label: Dispatch workers, type: integer, words: [workers], scopes: {region: {england: [england], scotland: [scotland]}}}
      cpu-limit: {label: Dispatch CPU limit, type: cpu, words: [cpu, cores]}
      same-day: {label: Same-day delivery, type: boolean, words: [same day], scopes: {region: {england: [england], scotland: [scotland]}}}
      overbooking: {label: Dispatch overbooking rate, type: number, words: [overbooking, overbook]}
  picker:
    label: Picker handheld app
    aliases: [picker, picker app, the handhelds]
    properties:
      release: {label: Picker release, type: version, words: [version, release]}
      sync-interval: {label: Picker sync interval, type: duration, unit: s, words: [sync interval, sync, syncs]}
      retries: {label: Picker retries, type: integer, words: [retries, retry]}
      substitutions: {label: Suggested substitutions, type: boolean, words: [substitutions, subs]}
  products:
    label: Products table
    aliases: [products table, products]
    properties:
      columns: {label: Products columns, type: column, words: [column, field], columns: {allergens: [allergens], barcode: [barcode], origin: [origin, country of origin]}}
      history: {label: Price history retention, type: duration, unit: d, words: [price history, retention]}
      replicas: {label: Products replicas, type: integer, words: [replicas]}
