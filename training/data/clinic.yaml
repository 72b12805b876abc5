version: 1
systems:
  booking:
    label: Appointment booking service
    aliases: [booking, the scheduler, front desk api]
    properties:
      replicas: {label: Booking replicas, type: integer, words: [replicas, pods, instances], scopes: {region: {uk: [the uk, britain], ca: [canada]}}}
      slot-hold: {label: Booking slot hold, type: duration, unit: min, words: [slot hold, hold time, hold]}
      memory-limit: {label: Booking memory limit, type: size, unit: MB, words: [memory limit, memory]}
      waitlist: {label: Booking waitlist, type: boolean, words: [waitlist, waiting list], scopes: {site: {riverside: [riverside], hillcrest: [hillcrest]}}}
      release: {label: Booking release, type: version, words: [version, release]}
  portal:
    label: Patient portal
    aliases: [portal, patient app, mycare]
    properties:
      session-timeout: {label: Portal session timeout, type: duration, unit: min, words: [session timeout, idle timeout, timeout]}
      upload-limit: {label: Portal upload limit, type: size, unit: MB, words: [upload limit, upload cap, uploads]}
      video-visits: {label: Portal video visits, type: boolean, words: [video visits, video calls], scopes: {platform: {ios: [ios, iphone], android: [android], web: [web, the browser]}}}
      login-provider: {label: Portal login provider, type: text, words: [login provider, login, sign in], values: {okta: [okta], keycloak: [keycloak], cognito: [cognito]}}
      release: {label: Portal release, type: version, words: [version, release]}
  reminders:
    label: Reminder sender
    aliases: [reminders, the nudger, reminder service]
    properties:
      sms-provider: {label: Reminders SMS provider, type: text, words: [sms provider, sms, texts], values: {twilio: [twilio], vonage: [vonage], sinch: [sinch]}}
      retries: {label: Reminders retries, type: integer, words: [retries, retry count, retry limit]}
      batch-size: {label: Reminders batch size, type: integer, words: [batch size, batches]}
      quiet-hours: {label: Reminders quiet hours, type: boolean, words: [quiet hours]}
      cpu-limit: {label: Reminders CPU limit, type: cpu, words: [cpu limit, cpu, cores]}
  lab:
    label: Lab results gateway
    aliases: [lab gateway, labs, results feed]
    properties:
      poll-interval: {label: Lab gateway poll interval, type: duration, unit: s, words: [poll interval, polling, polls]}
      log-level: {label: Lab gateway log level, type: text, words: [log level, logging], values: {debug: [debug], info: [info], warn: [warn, warning]}}
      sample-rate: {label: Lab gateway trace sample rate, type: number, words: [sample rate, sampling]}
      auto-publish: {label: Lab gateway auto publish, type: boolean, words: [auto publish, auto publishing]}
      release: {label: Lab gateway release, type: version, words: [version, release]}
  pharmacy:
    label: Pharmacy service
    aliases: [pharmacy, dispensary, the rx service]
    properties:
      pool-size: {label: Pharmacy connection pool size, type: integer, words: [pool size, connection pool, pool]}
      cache-ttl: {label: Pharmacy cache TTL, type: duration, unit: min, words: [cache ttl, ttl, cache]}
      refills: {label: Pharmacy online refills, type: boolean, words: [online refills, refills], scopes: {region: {uk: [the uk, britain], ca: [canada]}}}
      database: {label: Pharmacy database, type: text, words: [database, db], values: {postgres: [postgres], mysql: [mysql], oracle: [oracle]}}
      disk: {label: Pharmacy disk size, type: size, unit: GB, words: [disk, volume]}
  patients:
    label: Patients table
    aliases: [patients table, patient master]
    properties:
      columns: {label: Patients columns, type: column, words: [column, field], columns: {middle_name: [middle name], blood_type: [blood type, blood group], next_of_kin: [next of kin], fax: [fax, fax number], pronouns: [pronouns], insurer_id: [insurer id]}}
      backup-retention: {label: Patients backup retention, type: duration, unit: d, words: [backup retention, retention, backups]}
      partitions: {label: Patients partitions, type: integer, words: [partitions]}
      row-security: {label: Patients row level security, type: boolean, words: [row level security, row security]}
