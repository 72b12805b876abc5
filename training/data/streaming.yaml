version: 1
systems:
  transcoder:
    label: Transcoder
    aliases: [transcoder, the encoder]
    properties:
      memory-limit: {label: Transcoder memory limit, type: size, unit: GB, words: [memory limit, memory]}
      memory-request: {label: Transcoder memory request, type: size, unit: GB, words: [memory request]}
      cpu-limit: {label: Transcoder CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
      replicas: {label: Transcoder replicas, type: integer, words: [replicas, pods]}
      max-replicas: {label: Transcoder max replicas, type: integer, words: [max replicas, maximum]}
      codec: {label: Default codec, type: text, words: [codec], values: {h264: [h264, avc], hevc: [hevc, h265], av1: [av1]}}
  origin:
    label: Origin server
    aliases: [origin]
    properties:
      timeout: {label: Origin request timeout, type: duration, unit: s, words: [timeout, time out]}
      idle-timeout: {label: Origin idle timeout, type: duration, unit: s, words: [idle timeout, keepalive]}
      port: {label: Origin port, type: integer, words: [port]}
      replicas: {label: Origin replicas, type: integer, words: [replicas, pods], scopes: {region: {eu: [europe, eu], us: [the us, america]}}}
  playback:
    label: Playback API
    aliases: [playback, playback api]
    properties:
      release: {label: Playback release, type: version, words: [version, release]}
      token-ttl: {label: Playback token lifetime, type: duration, unit: min, words: [token ttl, token lifetime]}
      geoblocking: {label: Geoblocking, type: boolean, words: [geoblocking, geo blocking]}
      max-streams: {label: Concurrent streams per account, type: integer, words: [stream limit, concurrent streams]}
  shelf:
    label: Shelf recommendations
    aliases: [shelf]
    properties:
      cache-ttl: {label: Shelf cache TTL, type: duration, unit: min, words: [cache ttl, ttl]}
      sample-rate: {label: Shelf trace sample rate, type: number, words: [sample rate, sampling]}
      personalisation: {label: Shelf personalisation, type: boolean, words: [personalisation, personalization]}
      cpu-request: {label: Shelf CPU request, type: cpu, words: [cpu request]}
