version: 1
systems:
  chart:
    label: Chart patient records
    aliases: [chart, the ehr]
    properties:
      release: {label: Chart release, type: version, words: [version, release]}
      session-timeout: {label: Chart session timeout, type: duration, unit: min, words: [session timeout, auto logout]}
      timeout: {label: Chart request timeout, type: duration, unit: s, words: [request timeout, timeout]}
      replicas: {label: Chart replicas, type: integer, words: [replicas, servers, pods], scopes: {campus: {north: [north campus, north], south: [south campus, south]}}}
      audit-log: {label: Chart audit logging, type: boolean, words: [audit logging, audit log]}
  imaging:
    label: Imaging archive
    aliases: [imaging, pacs]
    properties:
      port: {label: Imaging port, type: integer, words: [port]}
      max-upload: {label: Imaging maximum upload, type: size, unit: MB, words: [max upload, upload limit]}
      memory-limit: {label: Imaging memory limit, type: size, unit: GB, words: [memory limit, memory]}
      cpu-limit: {label: Imaging CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      storage: {label: Imaging storage backend, type: text, words: [storage, backend], values: {s3: [s3], nfs: [nfs], ceph: [ceph]}}
  labs:
    label: Lab results interface
    aliases: [labs, lab interface]
    properties:
      retries: {label: Labs retries, type: integer, words: [retries]}
      ack-timeout: {label: Labs ack timeout, type: duration, unit: s, words: [ack timeout, timeout]}
      consumers: {label: Labs consumers, type: integer, words: [consumers]}
      auto-release: {label: Automatic release of results, type: boolean, words: [auto release]}
  pharmacy:
    label: Pharmacy service
    aliases: [pharmacy]
    properties:
      sync-interval: {label: Pharmacy sync interval, type: duration, unit: min, words: [sync interval, sync]}
      match-threshold: {label: Drug name match threshold, type: number, words: [match threshold, threshold]}
      cpu-request: {label: Pharmacy CPU request, type: cpu, words: [cpu request]}
      release: {label: Pharmacy release, type: version, words: [version, release]}
