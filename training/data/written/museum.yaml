version: 1
systems:
  museum:
    label: Museum
    aliases: [museum]
    properties:
      app-version: {label: Museum app version, type: version, words: [app version]}
      revision-history-limit: {label: Museum revision history limit, type: integer, words: [revision history limit]}
      signups-enabled: {label: Museum signups enabled, type: boolean, words: [signups enabled, signups]}
      network-policy-enabled: {label: Museum network policy enabled, type: boolean, words: [network policy enabled, network policy]}
      ingress-enabled: {label: Museum ingress enabled, type: boolean, words: [ingress enabled, ingress]}
      ingress-class-name: {label: Museum ingress class name, type: text, words: [ingress class name, class name], values: {nginx: [nginx], traefik: [traefik]}}
      ingress-hosts-host: {label: Museum ingress hosts host, type: text, words: [ingress hosts host, host], values: {visit-halvorsen-example: [visit.halvorsen.example], staff-halvorsen-example: [staff.halvorsen.example]}}
      ingress-proxy-body-size: {label: Museum ingress annotations proxy body size, type: size, unit: MB, words: [ingress annotations proxy body size, body size]}
      persistence-assets-storage: {label: Museum persistence assets storage, type: size, unit: GB, words: [persistence assets storage, storage]}
      persistence-assets-access-modes: {label: Museum persistence assets access modes, type: text, words: [persistence assets access modes, access modes], values: {readwritemany: [ReadWriteMany, RWX], readwriteonce: [ReadWriteOnce, RWO]}}
      traces-sampler-arg: {label: Museum otel traces sampler arg, type: number, words: [otel traces sampler arg]}
      service-account-create: {label: Museum service account create, type: boolean, words: [service account create]}
  ticket-api:
    label: Ticket api
    aliases: [ticket-api]
    properties:
      container-port: {label: Ticket api container port, type: integer, words: [container port, port]}
      service-type: {label: Ticket api service type, type: text, words: [service type], values: {clusterip: [ClusterIP], nodeport: [NodePort], loadbalancer: [LoadBalancer]}}
      limits-memory: {label: Ticket api limits memory, type: size, unit: MB, words: [limits memory, memory]}
      requests-cpu: {label: Ticket api requests cpu, type: cpu, words: [requests cpu]}
      limits-cpu: {label: Ticket api limits cpu, type: cpu, words: [limits cpu]}
      liveness-probe-path: {label: Ticket api liveness probe http get path, type: text, words: [liveness probe http get path, path], values: {healthz: ["/healthz"], livez: ["/livez"]}}
      readiness-probe-path: {label: Ticket api readiness probe http get path, type: text, words: [readiness probe http get path, path], values: {readyz: ["/readyz"], healthz: ["/healthz"]}}
      liveness-probe-period: {label: Ticket api liveness probe period, type: duration, unit: s, words: [liveness probe period, period]}
      autoscaling-enabled: {label: Ticket api autoscaling enabled, type: boolean, words: [autoscaling enabled, autoscaling]}
      min-replicas: {label: Ticket api autoscaling min replicas, type: integer, words: [autoscaling min replicas, min replicas]}
      max-replicas: {label: Ticket api autoscaling max replicas, type: integer, words: [autoscaling max replicas, max replicas]}
      target-cpu: {label: Ticket api target CPU utilization percentage, type: integer, words: [target cpu utilization percentage]}
      payments-addr: {label: Ticket api payments service addr, type: text, words: [payments service addr], values: {payments-50051: ["payments:50051"], till-gateway-7001: ["till-gateway:7001"]}}
      read-only-root-filesystem: {label: Ticket api read only root filesystem, type: boolean, words: [read only root filesystem]}
  ticket-worker:
    label: Ticket worker
    aliases: [ticket-worker]
    properties:
      replicas: {label: Ticket worker replicas, type: integer, words: [replicas]}
      limits-memory: {label: Ticket worker limits memory, type: size, unit: MB, words: [limits memory]}
      requests-memory: {label: Ticket worker requests memory, type: size, unit: MB, words: [requests memory]}
      termination-grace-period: {label: Ticket worker termination grace period, type: duration, unit: s, words: [termination grace period, grace period]}
      strategy-type: {label: Ticket worker strategy type, type: text, words: [strategy type, strategy], values: {recreate: [Recreate], rollingupdate: [RollingUpdate, rolling update]}}
      smtp-host: {label: Ticket worker smtp host, type: text, words: [smtp host], values: {mailrelay-infra-svc: [mailrelay.infra.svc]}}
      automount-token: {label: Ticket worker automount service account token, type: boolean, words: [automount service account token]}
  gallery-web:
    label: Gallery web
    aliases: [gallery-web]
    properties:
      replica-count: {label: Gallery web replica count, type: integer, words: [replica count, replicas]}
      service-port: {label: Gallery web service port, type: integer, words: [service port, port]}
      service-type: {label: Gallery web service type, type: text, words: [service type], values: {clusterip: [ClusterIP], nodeport: [NodePort], loadbalancer: [LoadBalancer, load balancer]}}
      run-as-user: {label: Gallery web run as user, type: integer, words: [run as user]}
      run-as-non-root: {label: Gallery web run as non root, type: boolean, words: [run as non root]}
      allow-privilege-escalation: {label: Gallery web allow privilege escalation, type: boolean, words: [allow privilege escalation]}
      image-tag: {label: Gallery web image tag, type: version, words: [image tag, tag]}
      image-pull-policy: {label: Gallery web image pull policy, type: text, words: [image pull policy, pull policy], values: {always: [Always], ifnotpresent: [IfNotPresent, if not present]}}
      readiness-initial-delay: {label: Gallery web readiness probe initial delay, type: duration, unit: s, words: [readiness probe initial delay, initial delay]}
      ticket-api-url: {label: Gallery web ticket api url, type: text, words: [ticket api url], values: {http-ticket-api-8080: ["http://ticket-api:8080"]}}
      requests-cpu: {label: Gallery web requests cpu, type: cpu, words: [requests cpu, cpu]}
  gallery-admin:
    label: Gallery admin
    aliases: [gallery-admin]
    properties:
      replica-count: {label: Gallery admin replica count, type: integer, words: [replica count, replicas]}
      node-port: {label: Gallery admin service node port, type: integer, words: [service node port, node port]}
      run-as-user: {label: Gallery admin run as user, type: integer, words: [run as user]}
      session-ttl: {label: Gallery admin session ttl, type: duration, unit: min, words: [session ttl]}
      oidc-enabled: {label: Gallery admin oidc enabled, type: boolean, words: [oidc enabled, oidc]}
      autoscaling-enabled: {label: Gallery admin autoscaling enabled, type: boolean, words: [autoscaling enabled, autoscaling]}
  iiif-cantaloupe:
    label: Iiif cantaloupe
    aliases: [iiif-cantaloupe]
    properties:
      container-port: {label: Iiif cantaloupe container port, type: integer, words: [container port, port]}
      limits-memory: {label: Iiif cantaloupe limits memory, type: size, unit: GB, words: [limits memory, memory]}
      limits-cpu: {label: Iiif cantaloupe limits cpu, type: cpu, words: [limits cpu, cpu]}
      startup-failure-threshold: {label: Iiif cantaloupe startup probe failure threshold, type: integer, words: [startup probe failure threshold, failure threshold]}
      tiles-size-limit: {label: Iiif cantaloupe volumes tiles empty dir size limit, type: size, unit: GB, words: [volumes tiles empty dir size limit, size limit]}
      assets-mount-path: {label: Iiif cantaloupe volume mounts assets mount path, type: text, words: [volume mounts assets mount path, mount path], values: {imageroot: ["/imageroot"], srv-assets: ["/srv/assets"]}}
      assets-read-only: {label: Iiif cantaloupe volume mounts assets read only, type: boolean, words: [volume mounts assets read only, read only]}
      fs-group: {label: Iiif cantaloupe fs group, type: integer, words: [fs group]}
  postgresql:
    label: Postgresql
    aliases: [postgresql]
    properties:
      enabled: {label: Postgresql enabled, type: boolean, words: [enabled]}
      image-tag: {label: Postgresql image tag, type: version, words: [image tag, tag]}
      primary-persistence-size: {label: Postgresql primary persistence size, type: size, unit: GB, words: [primary persistence size, size]}
      storage-class: {label: Postgresql primary persistence storage class, type: text, words: [primary persistence storage class, storage class], values: {gp3: [gp3], fast-ssd: [fast-ssd]}}
      auth-database: {label: Postgresql auth database, type: text, words: [auth database], values: {collections: [collections], museum-prod: [museum_prod]}}
      read-replicas-count: {label: Postgresql read replicas replica count, type: integer, words: [read replicas replica count, replica count]}
      service-port: {label: Postgresql primary service ports postgresql, type: integer, words: [primary service ports postgresql]}
      metrics-enabled: {label: Postgresql metrics enabled, type: boolean, words: [metrics enabled, metrics]}
  redis:
    label: Redis
    aliases: [redis]
    properties:
      architecture: {label: Redis architecture, type: text, words: [architecture], values: {standalone: [standalone], replication: [replication]}}
      auth-enabled: {label: Redis auth enabled, type: boolean, words: [auth enabled, auth]}
      master-persistence-enabled: {label: Redis master persistence enabled, type: boolean, words: [master persistence enabled, persistence]}
      master-limits-memory: {label: Redis master limits memory, type: size, unit: MB, words: [master limits memory, memory]}
      chart-version: {label: Redis dependencies version, type: version, words: [dependencies version, version]}
  rabbitmq:
    label: Rabbitmq
    aliases: [rabbitmq]
    properties:
      replica-count: {label: Rabbitmq replica count, type: integer, words: [replica count, replicas]}
      ports-amqp: {label: Rabbitmq service ports amqp, type: integer, words: [service ports amqp, amqp]}
      watermark: {label: Rabbitmq memory high watermark value, type: number, words: [memory high watermark value]}
      tls-enabled: {label: Rabbitmq auth tls enabled, type: boolean, words: [auth tls enabled, tls]}
      pod-management-policy: {label: Rabbitmq pod management policy, type: text, words: [pod management policy], values: {parallel: [Parallel], orderedready: [OrderedReady]}}
      persistence-size: {label: Rabbitmq persistence size, type: size, unit: GB, words: [persistence size, size]}
  db-backup:
    label: Db backup
    aliases: [db-backup]
    properties:
      concurrency-policy: {label: Db backup concurrency policy, type: text, words: [concurrency policy], values: {forbid: [Forbid], allow: [Allow], replace: [Replace]}}
      successful-jobs-history-limit: {label: Db backup successful jobs history limit, type: integer, words: [successful jobs history limit]}
      failed-jobs-history-limit: {label: Db backup failed jobs history limit, type: integer, words: [failed jobs history limit]}
      active-deadline: {label: Db backup active deadline, type: duration, unit: s, words: [active deadline, deadline]}
      suspend: {label: Db backup suspend, type: boolean, words: [suspend]}
      s3-bucket: {label: Db backup s3 bucket, type: text, words: [s3 bucket, bucket], values: {halvorsen-dumps: [halvorsen-dumps]}}
  catalog-reindex:
    label: Catalog reindex
    aliases: [catalog-reindex]
    properties:
      backoff-limit: {label: Catalog reindex backoff limit, type: integer, words: [backoff limit]}
      restart-policy: {label: Catalog reindex restart policy, type: text, words: [restart policy], values: {never: [Never], onfailure: [OnFailure, on failure]}}
      ttl-after-finished: {label: Catalog reindex ttl seconds after finished, type: duration, unit: s, words: [ttl seconds after finished, ttl]}
      suspend: {label: Catalog reindex suspend, type: boolean, words: [suspend]}
      time-zone: {label: Catalog reindex time zone, type: text, words: [time zone], values: {europe-oslo: ["Europe/Oslo", Oslo], utc: [UTC]}}
      requests-cpu: {label: Catalog reindex requests cpu, type: cpu, words: [requests cpu, cpu]}
