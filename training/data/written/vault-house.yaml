version: 1
systems:
  vault-house:
    label: Vault house
    aliases: [vault house, vault house service]
    properties:
      log-level: {label: Vault house log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      mtls: {label: Vault house mtls, type: boolean, words: [mtls]}
      tracing: {label: Vault house tracing, type: boolean, words: [tracing]}
      tracing-sample-rate: {label: Vault house tracing sample rate, type: number, words: [tracing sample rate, sample rate]}
  gateway:
    label: Gateway
    aliases: [gateway, gateway service, vault house gateway]
    properties:
      replicas: {label: Gateway replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Gateway version, type: version, words: [version, release, image, tag]}
      pull-policy: {label: Gateway pull policy, type: text, words: [pull policy], values: {Always: [], IfNotPresent: [], Never: []}}
      service-type: {label: Gateway service type, type: text, words: [service type], values: {ClusterIP: [], NodePort: [], LoadBalancer: [], ExternalName: []}}
      port: {label: Gateway port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      cpu-request: {label: Gateway CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Gateway memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      cpu-limit: {label: Gateway CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Gateway memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      autoscaling: {label: Gateway autoscaling, type: boolean, words: [autoscaling, autoscaler, hpa]}
      minimum-replicas: {label: Gateway minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: Gateway maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      request-timeout: {label: Gateway request timeout, type: duration, unit: s, words: [request timeout, timeout]}
      max-body-size: {label: Gateway max body size, type: size, unit: MiB, words: [max body size, maximum body size, body size]}
      rate-limit: {label: Gateway rate limit, type: boolean, words: [rate limit]}
      rate-limit-requests-per-minute: {label: Gateway rate limit requests per minute, type: integer, words: [rate limit requests per minute, rate limit requests, per minute]}
      cors: {label: Gateway cors, type: boolean, words: [cors]}
      access-log: {label: Gateway access log, type: boolean, words: [access log]}
  portal:
    label: Portal
    aliases: [portal, portal service, vault house portal]
    properties:
      replicas: {label: Portal replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Portal version, type: version, words: [version, release, image, tag, portal]}
      port: {label: Portal port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      cpu-request: {label: Portal CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Portal memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      memory-limit: {label: Portal memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      ingress: {label: Portal ingress, type: boolean, words: [ingress]}
      ingress-host: {label: Portal ingress host, type: text, words: [ingress host], values: {archive.example.com: []}}
      session-timeout: {label: Portal session timeout, type: duration, unit: s, words: [session timeout, timeout]}
      require-mfa: {label: Portal require mfa, type: boolean, words: [require mfa]}
      self-signup: {label: Portal self signup, type: boolean, words: [self signup]}
      maintenance-mode: {label: Portal maintenance mode, type: boolean, words: [maintenance mode]}
      watermark-previews: {label: Portal watermark previews, type: boolean, words: [watermark previews]}
      page-size: {label: Portal page size, type: integer, words: [page size, page]}
  intake:
    label: Intake
    aliases: [intake, intake service, vault house intake]
    properties:
      replicas: {label: Intake replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Intake version, type: version, words: [version, release, image, tag, intake]}
      port: {label: Intake port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      cpu-request: {label: Intake CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Intake memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      cpu-limit: {label: Intake CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Intake memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      virus-scan: {label: Intake virus scan, type: boolean, words: [virus scan]}
      deduplicate: {label: Intake deduplicate, type: boolean, words: [deduplicate]}
      accept-encrypted-pdfs: {label: Intake accept encrypted pdfs, type: boolean, words: [accept encrypted pdfs, encrypted pdfs]}
      chunk-size: {label: Intake chunk size, type: size, unit: MiB, words: [chunk size]}
      quarantine: {label: Intake quarantine, type: duration, unit: d, words: [quarantine]}
      sftp: {label: Intake sftp, type: boolean, words: [sftp]}
      sftp-port: {label: Intake sftp port, type: integer, words: [sftp port]}
      persistence: {label: Intake persistence, type: boolean, words: [persistence]}
      storage: {label: Intake storage, type: size, unit: MiB, words: [storage, disk, volume, disk size, volume size]}
  ocr-worker:
    label: Ocr worker
    aliases: [ocr worker, ocr worker service, vault house ocr worker, worker]
    properties:
      replicas: {label: Ocr worker replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Ocr worker version, type: version, words: [version, release, image, tag, ocr-worker]}
      cpu-request: {label: Ocr worker CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Ocr worker memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      cpu-limit: {label: Ocr worker CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Ocr worker memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      gpu: {label: Ocr worker gpu, type: boolean, words: [gpu]}
      concurrency: {label: Ocr worker concurrency, type: integer, words: [concurrency, concurrent]}
      job-timeout: {label: Ocr worker job timeout, type: duration, unit: s, words: [job timeout, timeout]}
      max-retries: {label: Ocr worker max retries, type: integer, words: [max retries, maximum retries, retries]}
      dpi: {label: Ocr worker dpi, type: integer, words: [dpi]}
      min-confidence: {label: Ocr worker min confidence, type: number, words: [min confidence]}
      deskew: {label: Ocr worker deskew, type: boolean, words: [deskew]}
      handwriting: {label: Ocr worker handwriting, type: boolean, words: [handwriting]}
      grace-period: {label: Ocr worker grace period, type: duration, unit: s, words: [grace period, termination grace period]}
  indexer:
    label: Indexer
    aliases: [indexer, indexer service, vault house indexer]
    properties:
      replicas: {label: Indexer replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Indexer version, type: version, words: [version, release, image, tag, indexer]}
      port: {label: Indexer port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      cpu-request: {label: Indexer CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Indexer memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      memory-limit: {label: Indexer memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      heap-size: {label: Indexer heap size, type: size, unit: MiB, words: [heap size]}
      shards: {label: Indexer shards, type: integer, words: [shards]}
      refresh-interval: {label: Indexer refresh interval, type: duration, unit: s, words: [refresh interval, every, interval]}
      batch-size: {label: Indexer batch size, type: integer, words: [batch size, batch]}
      fuzzy-search: {label: Indexer fuzzy search, type: boolean, words: [fuzzy search]}
      slow-query-log: {label: Indexer slow query log, type: boolean, words: [slow query log, query log]}
      persistence: {label: Indexer persistence, type: boolean, words: [persistence]}
      persistence-storage-class: {label: Indexer persistence storage class, type: text, words: [persistence storage class, storage class], values: {fast-ssd: []}}
      storage: {label: Indexer storage, type: size, unit: MiB, words: [storage, disk, volume, disk size, volume size]}
  keymaster:
    label: Keymaster
    aliases: [keymaster, keymaster service, vault house keymaster]
    properties:
      replicas: {label: Keymaster replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Keymaster version, type: version, words: [version, release, image, tag, keymaster]}
      pull-policy: {label: Keymaster pull policy, type: text, words: [pull policy], values: {Always: [], IfNotPresent: [], Never: []}}
      service-type: {label: Keymaster service type, type: text, words: [service type], values: {ClusterIP: [], NodePort: [], LoadBalancer: [], ExternalName: []}}
      port: {label: Keymaster port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      cpu-limit: {label: Keymaster CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Keymaster memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      hsm: {label: Keymaster hsm, type: boolean, words: [hsm]}
      auto-unseal: {label: Keymaster auto unseal, type: boolean, words: [auto unseal]}
      allow-key-export: {label: Keymaster allow key export, type: boolean, words: [allow key export, key export]}
      key-rotation: {label: Keymaster key rotation, type: duration, unit: d, words: [key rotation]}
      token-ttl: {label: Keymaster token ttl, type: duration, unit: s, words: [token ttl, time to live, expires, ttl]}
      unseal-threshold: {label: Keymaster unseal threshold, type: integer, words: [unseal threshold]}
      network-policy: {label: Keymaster network policy, type: boolean, words: [network policy]}
      pod-disruption-budget-min-available: {label: Keymaster pod disruption budget min available, type: integer, words: [pod disruption budget min available, min available]}
  shredder:
    label: Shredder
    aliases: [shredder, shredder service, vault house shredder]
    properties:
      replicas: {label: Shredder replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Shredder version, type: version, words: [version, release, image, tag, shredder]}
      cpu-request: {label: Shredder CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Shredder memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      memory-limit: {label: Shredder memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      log-level: {label: Shredder log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      dry-run: {label: Shredder dry run, type: boolean, words: [dry run]}
      honor-legal-holds: {label: Shredder honor legal holds, type: boolean, words: [honor legal holds, legal holds]}
      sweep-interval: {label: Shredder sweep interval, type: duration, unit: s, words: [sweep interval, every, interval]}
      grace-period: {label: Shredder grace period, type: duration, unit: d, words: [grace period, termination grace period]}
      max-deletes-per-sweep: {label: Shredder max deletes per sweep, type: integer, words: [max deletes per sweep, maximum deletes per sweep, deletes, per sweep]}
      notify-owners: {label: Shredder notify owners, type: boolean, words: [notify owners]}
      metrics: {label: Shredder metrics, type: boolean, words: [metrics]}
      metrics-port: {label: Shredder metrics port, type: integer, words: [metrics port]}
