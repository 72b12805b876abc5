version: 1
systems:
  switchboard:
    label: Switchboard SIP proxy
    aliases: [switchboard, sip proxy]
    properties:
      port: {label: Switchboard port, type: integer, words: [port]}
      ring-timeout: {label: Ring timeout, type: duration, unit: s, words: [ring timeout, timeout]}
      idle-timeout: {label: Switchboard idle timeout, type: duration, unit: min, words: [idle timeout]}
      transport: {label: Switchboard transport, type: text, words: [transport], values: {udp: [udp], tcp: [tcp], tls: [tls]}}
      max-calls: {label: Maximum concurrent calls, type: integer, words: [max calls, call limit]}
      release: {label: Switchboard release, type: version, words: [version, release]}
  meter:
    label: Meter charging engine
    aliases: [meter, charging]
    properties:
      replicas: {label: Meter replicas, type: integer, words: [replicas, pods, nodes], scopes: {site: {dublin: [dublin], cork: [cork]}}}
      max-replicas: {label: Meter max replicas, type: integer, words: [max replicas]}
      quota-chunk: {label: Data quota chunk, type: size, unit: MB, words: [quota chunk, grant size]}
      cpu-limit: {label: Meter CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      roaming: {label: Roaming charges, type: boolean, words: [roaming charges, roaming]}
  courier:
    label: Courier SMS gateway
    aliases: [courier, sms gateway]
    properties:
      retries: {label: Courier retries, type: integer, words: [retries]}
      validity: {label: Message validity, type: duration, unit: h, words: [validity, expiry]}
      spam-threshold: {label: Spam threshold, type: number, words: [spam threshold, threshold]}
      release: {label: Courier release, type: version, words: [version, release]}
  voicemail:
    label: Voicemail
    aliases: [voicemail]
    properties:
      retention: {label: Voicemail retention, type: duration, unit: d, words: [retention]}
      memory-limit: {label: Voicemail memory limit, type: size, unit: MB, words: [memory limit, memory]}
      memory-request: {label: Voicemail memory request, type: size, unit: MB, words: [memory request]}
      transcription: {label: Voicemail transcription, type: boolean, words: [transcription]}
