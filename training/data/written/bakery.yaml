version: 1
systems:
  orders-db:
    label: Orders db
    aliases: [orders db, orders db service, orders database, orders database service, db]
    properties:
      replicas: {label: Orders db replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      fs-group: {label: Orders db fs group, type: integer, words: [fs group]}
      storage: {label: Orders db storage, type: size, unit: MiB, words: [storage, disk, volume, disk size, volume size]}
      version: {label: Orders db version, type: version, words: [version, release, image, tag, postgres, postgresql]}
      engine: {label: Orders db engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      cpu-limit: {label: Orders db CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Orders db memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      port: {label: Orders db port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  basket-cache:
    label: Basket cache
    aliases: [basket cache, basket cache service, cache]
    properties:
      replicas: {label: Basket cache replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Basket cache version, type: version, words: [version, release, image, tag, redis]}
      engine: {label: Basket cache engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      memory-limit: {label: Basket cache memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      port: {label: Basket cache port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  waste-report:
    label: Waste report
    aliases: [waste report, waste report service]
    properties:
      suspend: {label: Waste report suspend, type: boolean, words: [suspend]}
      concurrency-policy: {label: Waste report concurrency policy, type: text, words: [concurrency policy], values: {Forbid: []}}
      successful-jobs-history-limit: {label: Waste report successful jobs history limit, type: integer, words: [successful jobs history limit, history limit]}
      retries: {label: Waste report retries, type: integer, words: [retries]}
      active-deadline: {label: Waste report active deadline, type: duration, unit: s, words: [active deadline]}
      restart-policy: {label: Waste report restart policy, type: text, words: [restart policy], values: {always: [], unless-stopped: [], on-failure: [], never: []}}
      version: {label: Waste report version, type: version, words: [version, release, image, tag, waste-report]}
  oven-scheduler:
    label: Oven scheduler
    aliases: [oven scheduler, oven scheduler service, scheduler]
    properties:
      replicas: {label: Oven scheduler replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      strategy-type: {label: Oven scheduler strategy type, type: text, words: [strategy type], values: {RollingUpdate: [], Recreate: [], OnDelete: []}}
      version: {label: Oven scheduler version, type: version, words: [version, release, image, tag, oven-scheduler]}
      cpu-limit: {label: Oven scheduler CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Oven scheduler memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      solver-timeout: {label: Oven scheduler solver timeout, type: duration, unit: s, words: [solver timeout, timeout]}
      leader-election: {label: Oven scheduler leader election, type: boolean, words: [leader election]}
  pantry:
    label: Pantry
    aliases: [pantry, pantry service]
    properties:
      replicas: {label: Pantry replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Pantry version, type: version, words: [version, release, image, tag, pantry]}
      readiness-probe-initial-delay: {label: Pantry readiness probe initial delay, type: duration, unit: s, words: [readiness probe initial delay, readiness initial delay, initial delay]}
      readiness-probe-period: {label: Pantry readiness probe period, type: duration, unit: s, words: [readiness probe period, readiness period]}
      readiness-probe-timeout: {label: Pantry readiness probe timeout, type: duration, unit: s, words: [readiness probe timeout, readiness timeout]}
      readiness-probe-failure-threshold: {label: Pantry readiness probe failure threshold, type: integer, words: [readiness probe failure threshold, readiness failure threshold, failure threshold]}
      auto-reorder: {label: Pantry auto reorder, type: boolean, words: [auto reorder]}
      port: {label: Pantry port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  label-printer:
    label: Label printer
    aliases: [label printer, label printer service]
    properties:
      replicas: {label: Label printer replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      host-network: {label: Label printer host network, type: boolean, words: [host network]}
      version: {label: Label printer version, type: version, words: [version, release, image, tag, label-printer]}
      privileged: {label: Label printer privileged, type: boolean, words: [privileged]}
  delivery-router:
    label: Delivery router
    aliases: [delivery router, delivery router service]
    properties:
      replicas: {label: Delivery router replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Delivery router version, type: version, words: [version, release, image, tag, delivery-router]}
      cpu-request: {label: Delivery router CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Delivery router memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      max-stops-per-van: {label: Delivery router max stops per van, type: integer, words: [max stops per van, maximum stops per van, stops, per van]}
      live-traffic: {label: Delivery router live traffic, type: boolean, words: [live traffic]}
  notifier:
    label: Notifier
    aliases: [notifier, notifier service]
    properties:
      replicas: {label: Notifier replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Notifier version, type: version, words: [version, release, image, tag, notifier]}
      sms: {label: Notifier sms, type: boolean, words: [sms]}
      smtp-port: {label: Notifier smtp port, type: integer, words: [smtp port]}
      worker-concurrency: {label: Notifier worker concurrency, type: integer, words: [worker concurrency, concurrent, concurrency]}
  catalog-api:
    label: Catalog api
    aliases: [catalog api, catalog api service, api]
    properties:
      replicas: {label: Catalog api replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Catalog api version, type: version, words: [version, release, image, tag, catalog-api]}
      cpu-limit: {label: Catalog api CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Catalog api memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      cache-ttl: {label: Catalog api cache ttl, type: duration, unit: s, words: [cache ttl, time to live, expires, ttl]}
      show-sold-out: {label: Catalog api show sold out, type: boolean, words: [show sold out, sold out]}
      port: {label: Catalog api port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  order:
    label: Order service
    aliases: [order service, order]
    properties:
      grace-period: {label: Order service grace period, type: duration, unit: s, words: [grace period, termination grace period]}
      version: {label: Order service version, type: version, words: [version, release, image, tag, order-service]}
      cpu-request: {label: Order service CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Order service memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      memory-limit: {label: Order service memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      liveness-probe-initial-delay: {label: Order service liveness probe initial delay, type: duration, unit: s, words: [liveness probe initial delay, liveness initial delay, initial delay]}
      liveness-probe-period: {label: Order service liveness probe period, type: duration, unit: s, words: [liveness probe period, liveness period]}
      liveness-probe-timeout: {label: Order service liveness probe timeout, type: duration, unit: s, words: [liveness probe timeout, liveness timeout]}
      liveness-probe-failure-threshold: {label: Order service liveness probe failure threshold, type: integer, words: [liveness probe failure threshold, liveness failure threshold, failure threshold]}
      liveness-probe-path: {label: Order service liveness probe path, type: text, words: [liveness probe path, liveness path], values: {/live: []}}
      db-pool-size: {label: Order service db pool size, type: integer, words: [db pool size, pool size]}
      allow-same-day-orders: {label: Order service allow same day orders, type: boolean, words: [allow same day orders, day orders]}
      service-type: {label: Order service service type, type: text, words: [service type], values: {ClusterIP: [], NodePort: [], LoadBalancer: [], ExternalName: []}}
      port: {label: Order service port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      minimum-replicas: {label: Order service minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: Order service maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
  payment-gateway:
    label: Payment gateway
    aliases: [payment gateway, payment gateway service, gateway]
    properties:
      replicas: {label: Payment gateway replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Payment gateway version, type: version, words: [version, release, image, tag, payment-gateway]}
      run-as-user: {label: Payment gateway run as user, type: integer, words: [run as user, as user]}
      allow-privilege-escalation: {label: Payment gateway allow privilege escalation, type: boolean, words: [allow privilege escalation, privilege escalation]}
      read-only-root-filesystem: {label: Payment gateway read only root filesystem, type: boolean, words: [read only root filesystem, root filesystem]}
      stripe-timeout: {label: Payment gateway stripe timeout, type: duration, unit: ms, words: [stripe timeout, timeout]}
      max-retries: {label: Payment gateway max retries, type: integer, words: [max retries, maximum retries, retries]}
      require-3-ds: {label: Payment gateway require 3 ds, type: boolean, words: [require 3 ds, 3 ds]}
      port: {label: Payment gateway port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  loyalty:
    label: Loyalty
    aliases: [loyalty, loyalty service]
    properties:
      replicas: {label: Loyalty replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Loyalty version, type: version, words: [version, release, image, tag, loyalty]}
      stamps-per-reward: {label: Loyalty stamps per reward, type: integer, words: [stamps per reward, stamps, per reward]}
      double-stamps: {label: Loyalty double stamps, type: boolean, words: [double stamps]}
  storefront:
    label: Storefront
    aliases: [storefront, storefront service]
    properties:
      version: {label: Storefront version, type: version, words: [version, release, image, tag, storefront]}
      run-as-non-root: {label: Storefront run as non root, type: boolean, words: [run as non root, non root]}
      read-only-root-filesystem: {label: Storefront read only root filesystem, type: boolean, words: [read only root filesystem, root filesystem]}
      cpu-request: {label: Storefront CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Storefront memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      cpu-limit: {label: Storefront CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Storefront memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      readiness-probe-initial-delay: {label: Storefront readiness probe initial delay, type: duration, unit: s, words: [readiness probe initial delay, readiness initial delay, initial delay]}
      readiness-probe-period: {label: Storefront readiness probe period, type: duration, unit: s, words: [readiness probe period, readiness period]}
      readiness-probe-timeout: {label: Storefront readiness probe timeout, type: duration, unit: s, words: [readiness probe timeout, readiness timeout]}
      readiness-probe-failure-threshold: {label: Storefront readiness probe failure threshold, type: integer, words: [readiness probe failure threshold, readiness failure threshold, failure threshold]}
      readiness-probe-path: {label: Storefront readiness probe path, type: text, words: [readiness probe path, readiness path], values: {/healthz: []}}
      service-type: {label: Storefront service type, type: text, words: [service type], values: {ClusterIP: [], NodePort: [], LoadBalancer: [], ExternalName: []}}
      port: {label: Storefront port, type: integer, words: [port, listens on, exposed on, published on]}
      minimum-replicas: {label: Storefront minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: Storefront maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      cpu-target: {label: Storefront CPU target, type: integer, unit: '%', words: [cpu target, target cpu, cpu utilization, target cpu utilization, cpu threshold, targets]}
      session-ttl: {label: Storefront session ttl, type: duration, unit: min, words: [session ttl, time to live, expires, ttl]}
      gift-cards: {label: Storefront gift cards, type: boolean, words: [gift cards]}
      maintenance-mode: {label: Storefront maintenance mode, type: boolean, words: [maintenance mode]}
      log-level: {label: Storefront log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      container-port: {label: Storefront container port, type: integer, words: [container port, target port]}
