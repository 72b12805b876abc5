version: 1
systems:
  api:
    label: Public API
    aliases: [the api, public api]
    properties:
      rate-limit: {label: API requests a minute, type: integer, words: [rate limit], scopes: {plan: {free: [free], pro: [pro, paid]}}}
      timeout: {label: API timeout, type: duration, unit: s, words: [timeout, time out]}
      replicas: {label: API replicas, type: integer, words: [replicas, pods]}
      cpu-limit: {label: API CPU limit, type: cpu, words: [cpu, cores]}
  client:
    label: Mobile client
    aliases: [the client, mobile client]
    properties:
      release: {label: Client release, type: version, words: [version, release], scopes: {platform: {ios: [ios, iphone], android: [android]}}}
      autoplay: {label: Video autoplay, type: boolean, words: [autoplay, auto play]}
      crash-sampling: {label: Client crash sample rate, type: number, words: [sample rate, sampling]}
  stories:
    label: Stories service
    aliases: [stories]
    properties:
      expiry: {label: Story expiry, type: duration, unit: h, words: [expiry, expire, ttl]}
      video-size: {label: Story video size limit, type: size, unit: MB, words: [video size, size limit]}
      codec: {label: Story codec, type: text, words: [codec], values: {av1: [av1, av one], hevc: [hevc], vp9: [vp9, vp nine]}}
      reactions: {label: Story reactions, type: boolean, words: [reactions]}
  chat:
    label: Chat service
    aliases: [chat, messaging]
    properties:
      group-size: {label: Chat group size limit, type: integer, words: [group size, group limit]}
      edit-window: {label: Chat edit window, type: duration, unit: min, words: [edit window]}
      read-receipts: {label: Read receipts, type: boolean, words: [read receipts, receipts]}
  profiles:
    label: Profiles table
    aliases: [profiles table, profiles]
    properties:
      columns: {label: Profiles columns, type: column, words: [column, field], columns: {pronouns: [pronouns], location: [location], verified: [verified]}}
      shards: {label: Profiles shards, type: integer, words: [shards]}
      purge-delay: {label: Deleted profile purge delay, type: duration, unit: d, words: [purge delay, purge]}
