version: 1
systems:
  mqtt-broker:
    label: Mqtt broker
    aliases: [mqtt broker, mqtt broker service, emqx, broker]
    properties:
      replicas: {label: Mqtt broker replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      storage: {label: Mqtt broker storage, type: size, unit: MiB, words: [storage, disk, volume, disk size, volume size]}
      version: {label: Mqtt broker version, type: version, words: [version, release, image, tag, emqx]}
      cpu-limit: {label: Mqtt broker CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Mqtt broker memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      port: {label: Mqtt broker port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  redis:
    label: Redis
    aliases: [redis, redis service]
    properties:
      replicas: {label: Redis replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Redis version, type: version, words: [version, release, image, tag, redis]}
      engine: {label: Redis engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      health-check-interval: {label: Redis health check interval, type: duration, unit: s, words: [health check interval]}
      health-check-timeout: {label: Redis health check timeout, type: duration, unit: s, words: [health check timeout]}
      health-check-retries: {label: Redis health check retries, type: integer, words: [health check retries, health check]}
      port: {label: Redis port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  parcel-api:
    label: Parcel api
    aliases: [parcel api, parcel api service, api]
    properties:
      replicas: {label: Parcel api replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Parcel api version, type: version, words: [version, release, image, tag, parcel-api]}
      run-as-non-root: {label: Parcel api run as non root, type: boolean, words: [run as non root, non root]}
      cpu-request: {label: Parcel api CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Parcel api memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      cpu-limit: {label: Parcel api CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Parcel api memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      readiness-probe-initial-delay: {label: Parcel api readiness probe initial delay, type: duration, unit: s, words: [readiness probe initial delay, readiness initial delay, initial delay]}
      readiness-probe-period: {label: Parcel api readiness probe period, type: duration, unit: s, words: [readiness probe period, readiness period]}
      readiness-probe-timeout: {label: Parcel api readiness probe timeout, type: duration, unit: s, words: [readiness probe timeout, readiness timeout]}
      readiness-probe-failure-threshold: {label: Parcel api readiness probe failure threshold, type: integer, words: [readiness probe failure threshold, readiness failure threshold, failure threshold]}
      readiness-probe-path: {label: Parcel api readiness probe path, type: text, words: [readiness probe path, readiness path], values: {/ready: []}}
      pickup-window: {label: Parcel api pickup window, type: duration, unit: h, words: [pickup window]}
      returns: {label: Parcel api returns, type: boolean, words: [returns]}
      gunicorn-workers: {label: Parcel api gunicorn workers, type: integer, words: [gunicorn workers, workers]}
      service-type: {label: Parcel api service type, type: text, words: [service type], values: {ClusterIP: [], NodePort: [], LoadBalancer: [], ExternalName: []}}
      port: {label: Parcel api port, type: integer, words: [port, listens on, exposed on, published on]}
      debug: {label: Parcel api debug, type: boolean, words: [debug]}
      container-port: {label: Parcel api container port, type: integer, words: [container port, target port]}
  door-controller:
    label: Door controller
    aliases: [door controller, door controller service, controller]
    properties:
      replicas: {label: Door controller replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      grace-period: {label: Door controller grace period, type: duration, unit: s, words: [grace period, termination grace period]}
      version: {label: Door controller version, type: version, words: [version, release, image, tag, door-controller]}
      cpu-limit: {label: Door controller CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Door controller memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      unlock-timeout: {label: Door controller unlock timeout, type: duration, unit: ms, words: [unlock timeout, timeout]}
      heartbeat-interval: {label: Door controller heartbeat interval, type: duration, unit: s, words: [heartbeat interval, every, interval]}
      allow-remote-unlock: {label: Door controller allow remote unlock, type: boolean, words: [allow remote unlock, remote unlock]}
      restart-policy: {label: Door controller restart policy, type: text, words: [restart policy], values: {always: [], unless-stopped: [], on-failure: [], never: []}}
  pin:
    label: Pin service
    aliases: [pin service, pin]
    properties:
      replicas: {label: Pin service replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Pin service version, type: version, words: [version, release, image, tag, pin-service]}
      read-only-root-filesystem: {label: Pin service read only root filesystem, type: boolean, words: [read only root filesystem, root filesystem]}
      length: {label: Pin service length, type: integer, words: [length]}
      max-attempts: {label: Pin service max attempts, type: integer, words: [max attempts, maximum attempts, attempts]}
      lockout: {label: Pin service lockout, type: duration, unit: min, words: [lockout]}
      port: {label: Pin service port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  courier-portal:
    label: Courier portal
    aliases: [courier portal, courier portal service]
    properties:
      replicas: {label: Courier portal replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Courier portal version, type: version, words: [version, release, image, tag, courier-portal]}
      liveness-probe-initial-delay: {label: Courier portal liveness probe initial delay, type: duration, unit: s, words: [liveness probe initial delay, liveness initial delay, initial delay]}
      liveness-probe-period: {label: Courier portal liveness probe period, type: duration, unit: s, words: [liveness probe period, liveness period]}
      liveness-probe-timeout: {label: Courier portal liveness probe timeout, type: duration, unit: s, words: [liveness probe timeout, liveness timeout]}
      liveness-probe-failure-threshold: {label: Courier portal liveness probe failure threshold, type: integer, words: [liveness probe failure threshold, liveness failure threshold, failure threshold]}
      liveness-probe-path: {label: Courier portal liveness probe path, type: text, words: [liveness probe path, liveness path], values: {/ping: []}}
      require-mfa: {label: Courier portal require mfa, type: boolean, words: [require mfa]}
      max-upload: {label: Courier portal max upload, type: size, unit: MB, words: [max upload, maximum upload, upload]}
      memory-limit: {label: Courier portal memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      published-port: {label: Courier portal published port, type: integer, words: [published port, host port, published on, published on port, published at, published at port, published as, published as port]}
      container-port: {label: Courier portal container port, type: integer, words: [container port, target port]}
      port: {label: Courier portal port, type: integer, words: [port, listens on, exposed on]}
  reminder-worker:
    label: Reminder worker
    aliases: [reminder worker, reminder worker service, worker]
    properties:
      replicas: {label: Reminder worker replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Reminder worker version, type: version, words: [version, release, image, tag, reminder-worker]}
      memory-request: {label: Reminder worker memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      batch-size: {label: Reminder worker batch size, type: integer, words: [batch size, batch]}
      whatsapp: {label: Reminder worker whatsapp, type: boolean, words: [whatsapp]}
      init: {label: Reminder worker init, type: boolean, words: [init]}
      grace-period: {label: Reminder worker grace period, type: duration, unit: s, words: [grace period, termination grace period]}
  lockers-cluster:
    label: Lockers cluster
    aliases: [lockers cluster, lockers kubernetes cluster, lockers k8s cluster, lockers gke cluster, lockers gke, locker cluster, locker kubernetes cluster, locker k8s cluster, locker gke cluster, locker gke, cluster, kubernetes cluster, k8s cluster, gke cluster, gke]
    properties:
      region: {label: Lockers cluster region, type: text, words: [region], values: {europe-west4: []}}
      version: {label: Lockers cluster version, type: version, words: [version, release, image, tag, kubernetes, k8s]}
      remove-default-node-pool: {label: Lockers cluster remove default node pool, type: boolean, words: [remove default node pool, remove node pool, node pool]}
      initial-node-count: {label: Lockers cluster initial node count, type: integer, words: [initial node count, initial node]}
      shielded-nodes: {label: Lockers cluster shielded nodes, type: boolean, words: [shielded nodes]}
      deletion-protection: {label: Lockers cluster deletion protection, type: boolean, words: [deletion protection]}
      release-channel: {label: Lockers cluster release channel, type: text, words: [release channel], values: {REGULAR: []}}
      private-cluster-nodes: {label: Lockers cluster private cluster nodes, type: boolean, words: [private cluster nodes, cluster nodes]}
      private-cluster-endpoint: {label: Lockers cluster private cluster endpoint, type: boolean, words: [private cluster endpoint, cluster endpoint]}
  general-node-group:
    label: General node group
    aliases: [general node group, general node pool, general nodes, general gke node group, lockers general node group, lockers general node pool, lockers general nodes, lockers general gke node group, general, node group, node pool, nodes, gke node group]
    properties:
      minimum-replicas: {label: General node group minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: General node group maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      management-auto-repair: {label: General node group management auto repair, type: boolean, words: [management auto repair, auto repair]}
      management-auto-upgrade: {label: General node group management auto upgrade, type: boolean, words: [management auto upgrade, auto upgrade]}
      instance-type: {label: General node group instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {e2-standard-4: []}}
      node-disk-size: {label: General node group node disk size, type: size, unit: GB, words: [node disk size, disk size]}
      node-preemptible: {label: General node group node preemptible, type: boolean, words: [node preemptible]}
  parcels-database:
    label: Parcels database
    aliases: [parcels database, parcels db, parcels rds, parcels db instance, parcels db cluster, parcels rds cluster, parcels rds instance, parcels aurora, parcels cloud sql, parcel database, parcel db, parcel rds, parcel db instance, parcel db cluster, parcel rds cluster, parcel rds instance, parcel aurora, parcel cloud sql, lockers parcels database, lockers parcels db, lockers parcels rds, lockers parcels db instance, lockers parcels db cluster, parcels database instance, parcels database cluster, parcel database instance, parcel database cluster, lockers parcels database instance, lockers parcels database cluster, database, db, rds, db instance, db cluster, rds cluster, rds instance, aurora, cloud sql]
    properties:
      region: {label: Parcels database region, type: text, words: [region], values: {europe-west4: []}}
      version: {label: Parcels database version, type: version, words: [version, release, image, tag]}
      deletion-protection: {label: Parcels database deletion protection, type: boolean, words: [deletion protection]}
      instance-type: {label: Parcels database instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {db-custom-4-16384: []}}
      availability-type: {label: Parcels database availability type, type: text, words: [availability type], values: {REGIONAL: []}}
      storage: {label: Parcels database storage, type: size, unit: GiB, words: [storage, disk, volume, disk size, volume size]}
      disk-autoresize: {label: Parcels database disk autoresize, type: boolean, words: [disk autoresize]}
      backup: {label: Parcels database backup, type: boolean, words: [backup]}
      backup-point-in-time-recovery: {label: Parcels database backup point in time recovery, type: boolean, words: [backup point in time recovery, time recovery]}
      backup-transaction-log-retention: {label: Parcels database backup transaction log retention, type: duration, unit: d, words: [backup transaction log retention, log retention, keeps, kept, retained, retention]}
      ip-ipv4: {label: Parcels database ip ipv4, type: boolean, words: [ip ipv4]}
      ip-private-network: {label: Parcels database ip private network, type: text, words: [ip private network, private network], values: {projects/boxhop-prod/global/networks/main: []}}
      insights-query: {label: Parcels database insights query, type: boolean, words: [insights query]}
  lockers-stack:
    label: Lockers stack
    aliases: [lockers stack, lockers stack service]
    properties:
      region: {label: Lockers stack region, type: text, words: [region], values: {europe-west4: []}}
      maximum-replicas: {label: Lockers stack maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      db-disk-size: {label: Lockers stack db disk size, type: size, unit: GB, words: [db disk size, disk size]}
