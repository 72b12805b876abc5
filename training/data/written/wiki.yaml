version: 1
systems:
  wiki:
    label: Wiki
    aliases: [wiki, wiki service]
    properties:
      replicas: {label: Wiki replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      revision-history-limit: {label: Wiki revision history limit, type: integer, words: [revision history limit, history limit]}
      grace-period: {label: Wiki grace period, type: duration, unit: s, words: [grace period, termination grace period]}
      version: {label: Wiki version, type: version, words: [version, release, image, tag]}
      pull-policy: {label: Wiki pull policy, type: text, words: [pull policy], values: {Always: [], IfNotPresent: [], Never: []}}
      update-strategy-type: {label: Wiki update strategy type, type: text, words: [update strategy type, strategy type], values: {RollingUpdate: [], Recreate: [], OnDelete: []}}
      service-account: {label: Wiki service account, type: boolean, words: [service account]}
      service-account-automount-service-account-token: {label: Wiki service account automount service account token, type: boolean, words: [service account automount service account token, account token]}
      run-as-user: {label: Wiki run as user, type: integer, words: [run as user, as user]}
      run-as-non-root: {label: Wiki run as non root, type: boolean, words: [run as non root, non root]}
      read-only-root-filesystem: {label: Wiki read only root filesystem, type: boolean, words: [read only root filesystem, root filesystem]}
      allow-privilege-escalation: {label: Wiki allow privilege escalation, type: boolean, words: [allow privilege escalation, privilege escalation]}
      log-level: {label: Wiki log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      log-format: {label: Wiki log format, type: text, words: [log format], values: {json: []}}
      allow-signup: {label: Wiki allow signup, type: boolean, words: [allow signup]}
      anonymous-read: {label: Wiki anonymous read, type: boolean, words: [anonymous read]}
      comments: {label: Wiki comments, type: boolean, words: [comments]}
      public-sharing: {label: Wiki public sharing, type: boolean, words: [public sharing]}
      telemetry: {label: Wiki telemetry, type: boolean, words: [telemetry]}
      max-upload-size: {label: Wiki max upload size, type: size, unit: MiB, words: [max upload size, maximum upload size, upload size]}
      session-timeout: {label: Wiki session timeout, type: duration, unit: s, words: [session timeout]}
      autosave-interval: {label: Wiki autosave interval, type: duration, unit: s, words: [autosave interval]}
      max-page-revisions: {label: Wiki max page revisions, type: integer, words: [max page revisions, maximum page revisions, page revisions]}
      trash-retention: {label: Wiki trash retention, type: duration, unit: d, words: [trash retention, keeps, kept, retained, retention]}
      web-workers: {label: Wiki web workers, type: integer, words: [web workers, workers]}
      auth-oidc: {label: Wiki auth oidc, type: boolean, words: [auth oidc]}
      auth-oidc-auto-provision: {label: Wiki auth oidc auto provision, type: boolean, words: [auth oidc auto provision, auto provision]}
      auth-ldap: {label: Wiki auth ldap, type: boolean, words: [auth ldap]}
      auth-ldap-port: {label: Wiki auth ldap port, type: integer, words: [auth ldap port, ldap port]}
      auth-password-min-length: {label: Wiki auth password min length, type: integer, words: [auth password min length, min length]}
      service-type: {label: Wiki service type, type: text, words: [service type], values: {ClusterIP: [], NodePort: [], LoadBalancer: [], ExternalName: []}}
      port: {label: Wiki port, type: integer, words: [port, listens on, exposed on, published on]}
      cpu-request: {label: Wiki CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Wiki memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      cpu-limit: {label: Wiki CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Wiki memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      liveness-probe: {label: Wiki liveness probe, type: boolean, words: [liveness probe, liveness]}
      liveness-probe-path: {label: Wiki liveness probe path, type: text, words: [liveness probe path, liveness path], values: {/healthz: []}}
      liveness-probe-initial-delay: {label: Wiki liveness probe initial delay, type: duration, unit: s, words: [liveness probe initial delay, liveness initial delay]}
      liveness-probe-period: {label: Wiki liveness probe period, type: duration, unit: s, words: [liveness probe period, liveness period]}
      liveness-probe-timeout: {label: Wiki liveness probe timeout, type: duration, unit: s, words: [liveness probe timeout, liveness timeout]}
      liveness-probe-failure-threshold: {label: Wiki liveness probe failure threshold, type: integer, words: [liveness probe failure threshold, liveness failure threshold]}
      readiness-probe: {label: Wiki readiness probe, type: boolean, words: [readiness probe, readiness]}
      readiness-probe-path: {label: Wiki readiness probe path, type: text, words: [readiness probe path, readiness path], values: {/ready: []}}
      readiness-probe-initial-delay: {label: Wiki readiness probe initial delay, type: duration, unit: s, words: [readiness probe initial delay, readiness initial delay]}
      readiness-probe-period: {label: Wiki readiness probe period, type: duration, unit: s, words: [readiness probe period, readiness period]}
      readiness-probe-timeout: {label: Wiki readiness probe timeout, type: duration, unit: s, words: [readiness probe timeout, readiness timeout]}
      readiness-probe-failure-threshold: {label: Wiki readiness probe failure threshold, type: integer, words: [readiness probe failure threshold, readiness failure threshold]}
      startup-probe: {label: Wiki startup probe, type: boolean, words: [startup probe, startup]}
      startup-probe-period: {label: Wiki startup probe period, type: duration, unit: s, words: [startup probe period, startup period]}
      startup-probe-failure-threshold: {label: Wiki startup probe failure threshold, type: integer, words: [startup probe failure threshold, startup failure threshold]}
      autoscaling: {label: Wiki autoscaling, type: boolean, words: [autoscaling, autoscaler, hpa]}
      minimum-replicas: {label: Wiki minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: Wiki maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      cpu-target: {label: Wiki CPU target, type: integer, unit: '%', words: [cpu target, target cpu, cpu utilization, target cpu utilization, cpu threshold, targets]}
      pod-disruption-budget: {label: Wiki pod disruption budget, type: boolean, words: [pod disruption budget, disruption budget]}
      pod-disruption-budget-min-available: {label: Wiki pod disruption budget min available, type: integer, words: [pod disruption budget min available, min available]}
      network-policy: {label: Wiki network policy, type: boolean, words: [network policy]}
      persistence: {label: Wiki persistence, type: boolean, words: [persistence]}
      persistence-storage-class: {label: Wiki persistence storage class, type: text, words: [persistence storage class, storage class], values: {shared-nfs: []}}
      persistence-access-mode: {label: Wiki persistence access mode, type: text, words: [persistence access mode, access mode], values: {ReadWriteOnce: [rwo], ReadWriteMany: [rwx], ReadOnlyMany: []}}
      storage: {label: Wiki storage, type: size, unit: MiB, words: [storage, disk, volume, disk size, volume size]}
      ingress: {label: Wiki ingress, type: boolean, words: [ingress]}
      ingress-class-name: {label: Wiki ingress class name, type: text, words: [ingress class name, class name], values: {nginx: []}}
      ingress-hostname: {label: Wiki ingress hostname, type: text, words: [ingress hostname], values: {wiki.example.com: []}}
      ingress-tls: {label: Wiki ingress tls, type: boolean, words: [ingress tls]}
      ingress-cert-manager: {label: Wiki ingress cert manager, type: boolean, words: [ingress cert manager, cert manager]}
      metrics: {label: Wiki metrics, type: boolean, words: [metrics]}
      metrics-port: {label: Wiki metrics port, type: integer, words: [metrics port]}
      metrics-service-monitor: {label: Wiki metrics service monitor, type: boolean, words: [metrics service monitor, service monitor]}
      metrics-service-monitor-interval: {label: Wiki metrics service monitor interval, type: duration, unit: s, words: [metrics service monitor interval, monitor interval]}
      metrics-service-monitor-scrape-timeout: {label: Wiki metrics service monitor scrape timeout, type: duration, unit: s, words: [metrics service monitor scrape timeout, scrape timeout]}
      metrics-prometheus-rule: {label: Wiki metrics prometheus rule, type: boolean, words: [metrics prometheus rule, prometheus rule]}
      mail: {label: Wiki mail, type: boolean, words: [mail]}
      mail-host: {label: Wiki mail host, type: text, words: [mail host], values: {smtp.example.com: []}}
      mail-port: {label: Wiki mail port, type: integer, words: [mail port]}
      mail-start-tls: {label: Wiki mail start tls, type: boolean, words: [mail start tls, start tls]}
      mail-timeout: {label: Wiki mail timeout, type: duration, unit: s, words: [mail timeout]}
      mail-max-retries: {label: Wiki mail max retries, type: integer, words: [mail max retries, mail maximum retries, mail retries, retries]}
      backup: {label: Wiki backup, type: boolean, words: [backup]}
      collab: {label: Wiki collab, type: boolean, words: [collab]}
      pdf-export: {label: Wiki pdf export, type: boolean, words: [pdf export]}
      volume-permissions: {label: Wiki volume permissions, type: boolean, words: [volume permissions]}
      postgresql: {label: Wiki postgresql, type: boolean, words: [postgresql]}
      redis: {label: Wiki redis, type: boolean, words: [redis]}
      container-port: {label: Wiki container port, type: integer, words: [container port, target port]}
  backup:
    label: Backup
    aliases: [backup, backup service, wiki backup]
    properties:
      concurrency-policy: {label: Backup concurrency policy, type: text, words: [concurrency policy], values: {Forbid: []}}
      suspend: {label: Backup suspend, type: boolean, words: [suspend]}
      successful-jobs-history-limit: {label: Backup successful jobs history limit, type: integer, words: [successful jobs history limit]}
      failed-jobs-history-limit: {label: Backup failed jobs history limit, type: integer, words: [failed jobs history limit]}
      backoff-limit: {label: Backup backoff limit, type: integer, words: [backoff limit, backoff]}
      active-deadline: {label: Backup active deadline, type: duration, unit: s, words: [active deadline]}
      retention: {label: Backup retention, type: duration, unit: d, words: [retention, keeps, kept, retained]}
      include-attachments: {label: Backup include attachments, type: boolean, words: [include attachments]}
      cpu-request: {label: Backup CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Backup memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      memory-limit: {label: Backup memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
  collab:
    label: Collab
    aliases: [collab, collab service, wiki collab]
    properties:
      port: {label: Collab port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      max-editors-per-page: {label: Collab max editors per page, type: integer, words: [max editors per page, maximum editors per page, editors, per page]}
      idle-timeout: {label: Collab idle timeout, type: duration, unit: s, words: [idle timeout, timeout]}
      cpu-limit: {label: Collab CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Collab memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
  pdf-export:
    label: Pdf export
    aliases: [pdf export, pdf export service, wiki pdf export, pdf renderer]
    properties:
      replicas: {label: Pdf export replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      version: {label: Pdf export version, type: version, words: [version, release, image, tag, pdf-renderer]}
      render-timeout: {label: Pdf export render timeout, type: duration, unit: s, words: [render timeout, timeout]}
      max-pages: {label: Pdf export max pages, type: integer, words: [max pages, maximum pages, pages]}
      cpu-limit: {label: Pdf export CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Pdf export memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
  postgresql:
    label: Postgresql
    aliases: [postgresql, postgresql service, wiki postgresql, postgres, postgres service, wiki postgres]
    properties:
      architecture: {label: Postgresql architecture, type: text, words: [architecture], values: {replication: []}}
      version: {label: Postgresql version, type: version, words: [version, release, image, tag, postgresql]}
      auth-database: {label: Postgresql auth database, type: text, words: [auth database], values: {wiki: []}}
      max-connections: {label: Postgresql max connections, type: integer, words: [max connections, maximum connections, connections]}
      port: {label: Postgresql port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      persistence: {label: Postgresql persistence, type: boolean, words: [persistence]}
      storage: {label: Postgresql storage, type: size, unit: MiB, words: [storage, disk, volume, disk size, volume size]}
      cpu-request: {label: Postgresql CPU request, type: cpu, words: [cpu request, cpu reservation, requests, reserves, asks for]}
      memory-request: {label: Postgresql memory request, type: size, unit: MiB, words: [memory request, memory reservation, requests, reserves, asks for]}
      memory-limit: {label: Postgresql memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      tls: {label: Postgresql tls, type: boolean, words: [tls]}
      metrics: {label: Postgresql metrics, type: boolean, words: [metrics]}
  postgresql-read-replicas:
    label: Postgresql read replicas
    aliases: [postgresql read replicas, postgresql read replicas service, postgresql read replica service, wiki postgresql read replicas, postgres read replicas, postgres read replicas service, postgres read replica service, wiki postgres read replicas]
    properties:
      replicas: {label: Postgresql read replicas replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
  redis:
    label: Redis
    aliases: [redis, redis service, wiki redis]
    properties:
      architecture: {label: Redis architecture, type: text, words: [architecture], values: {standalone: []}}
      version: {label: Redis version, type: version, words: [version, release, image, tag, redis]}
      auth: {label: Redis auth, type: boolean, words: [auth]}
      port: {label: Redis port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      persistence: {label: Redis persistence, type: boolean, words: [persistence]}
      cpu-limit: {label: Redis CPU limit, type: cpu, words: [cpu limit, cpu cap, max cpu, limit, limited to, capped at]}
      memory-limit: {label: Redis memory limit, type: size, unit: MiB, words: [memory limit, memory cap, max memory, limit, limited to, capped at]}
      sentinel: {label: Redis sentinel, type: boolean, words: [sentinel]}
      metrics: {label: Redis metrics, type: boolean, words: [metrics]}
