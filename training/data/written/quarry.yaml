version: 1
systems:
  quarry-cluster:
    label: Quarry cluster
    aliases: [quarry cluster, quarry ecs cluster, quarry cluster service]
    properties:
      cluster-name: {label: Quarry cluster cluster name, type: text, words: [cluster name], values: {quarry: []}}
      container-insights: {label: Quarry cluster container insights, type: boolean, words: [container insights]}
  host-auto-scaling-group:
    label: Host auto scaling group
    aliases: [host auto scaling group, host asg, host fleet, host instances, host servers, host hosts, cluster host auto scaling group, cluster host asg, cluster host fleet, cluster host instances, cluster host servers]
    properties:
      instance-type: {label: Host auto scaling group instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {m6i.xlarge: []}}
      launch-data-ebs-optimized: {label: Host auto scaling group launch data ebs optimized, type: boolean, words: [launch data ebs optimized, ebs optimized]}
      monitoring: {label: Host auto scaling group monitoring, type: boolean, words: [monitoring]}
      block-device-mappings-name: {label: Host auto scaling group block device mappings name, type: text, words: [block device mappings name, mappings name], values: {/dev/xvda: []}}
      storage: {label: Host auto scaling group storage, type: size, unit: GiB, words: [storage, disk, volume, disk size, volume size]}
      ebs-volume-type: {label: Host auto scaling group ebs volume type, type: text, words: [ebs volume type, volume type], values: {gp3: []}}
      encryption: {label: Host auto scaling group encryption, type: boolean, words: [encryption, encrypted]}
  host-group-auto-scaling-group:
    label: Host group auto scaling group
    aliases: [host group auto scaling group, host group asg, host group fleet, host group instances, host group servers, host group hosts, cluster host group auto scaling group, cluster host group asg, cluster host group fleet, cluster host group instances, cluster host group servers, host group]
    properties:
      minimum-replicas: {label: Host group auto scaling group minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: Host group auto scaling group maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      replicas: {label: Host group auto scaling group replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      cooldown: {label: Host group auto scaling group cooldown, type: duration, unit: s, words: [cooldown]}
      health-check-grace-period: {label: Host group auto scaling group health check grace period, type: duration, unit: s, words: [health check grace period]}
      max-instance-lifetime: {label: Host group auto scaling group max instance lifetime, type: integer, words: [max instance lifetime, maximum instance lifetime, instance lifetime]}
      capacity-rebalance: {label: Host group auto scaling group capacity rebalance, type: boolean, words: [capacity rebalance]}
      new-instances-protected-from-scale-in: {label: Host group auto scaling group new instances protected from scale in, type: boolean, words: [new instances protected from scale in, scale in]}
      launch-version: {label: Host group auto scaling group launch version, type: version, words: [launch version]}
  host-cpu-scaling-policy:
    label: Host cpu scaling policy
    aliases: [host cpu scaling policy, host cpu policy, host cpu autoscaling policy, cluster host cpu scaling policy, cluster host cpu autoscaling policy, cluster host cpu policy, host cpu]
    properties:
      estimated-instance-warmup: {label: Host cpu scaling policy estimated instance warmup, type: integer, words: [estimated instance warmup, instance warmup]}
      target-tracking-value: {label: Host cpu scaling policy target tracking value, type: integer, words: [target tracking value, target tracking]}
      target-tracking-scale-in: {label: Host cpu scaling policy target tracking scale in, type: boolean, words: [target tracking scale in, scale in]}
  cluster-stack:
    label: Cluster stack
    aliases: [cluster stack, cluster stack service]
    properties:
      instance-type: {label: Cluster stack instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {m6i.xlarge: []}}
      max-hosts: {label: Cluster stack max hosts, type: integer, words: [max hosts, maximum hosts, hosts]}
  orders-database:
    label: Orders database
    aliases: [orders database, orders db, orders rds, orders db instance, orders db cluster, orders rds cluster, orders rds instance, orders aurora, orders cloud sql, order database, order db, order rds, order db instance, order db cluster, order rds cluster, order rds instance, order aurora, order cloud sql, orders database instance, orders database cluster, order database instance, order database cluster, orders, database, db, rds, db instance, db cluster, rds cluster, rds instance, aurora, cloud sql]
    properties:
      engine: {label: Orders database engine, type: text, words: [engine], values: {postgres: [postgresql, aurora-postgresql, aurora postgres], mysql: [aurora-mysql], mariadb: [], oracle: [], sqlserver: [], redis: [], valkey: [], memcached: [], rabbitmq: [], activemq: [], mongodb: [mongo], sqlite: []}}
      version: {label: Orders database version, type: version, words: [version, release, image, tag, postgres, postgresql]}
      instance-type: {label: Orders database instance type, type: text, words: [instance type, instance class, instance size, machine type, node type, instance], values: {db.r6g.large: [r6g.large]}}
      storage: {label: Orders database storage, type: size, unit: GiB, words: [storage, disk, volume, disk size, volume size]}
      max-storage: {label: Orders database max storage, type: size, unit: GiB, words: [max storage, maximum storage]}
      multi-az: {label: Orders database multi az, type: boolean, words: [multi az]}
      port: {label: Orders database port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      manage-master-user-password: {label: Orders database manage master user password, type: boolean, words: [manage master user password, user password]}
      backup-retention: {label: Orders database backup retention, type: duration, unit: d, words: [backup retention, keeps, kept, retained, retention]}
      monitoring-interval: {label: Orders database monitoring interval, type: duration, unit: s, words: [monitoring interval, every, interval]}
      encryption: {label: Orders database encryption, type: boolean, words: [encryption, encrypted]}
      publicly-accessible: {label: Orders database publicly accessible, type: boolean, words: [publicly accessible]}
      deletion-protection: {label: Orders database deletion protection, type: boolean, words: [deletion protection]}
      auto-minor-version-upgrade: {label: Orders database auto minor version upgrade, type: boolean, words: [auto minor version upgrade, version upgrade]}
      performance-insights: {label: Orders database performance insights, type: boolean, words: [performance insights]}
  docket-file-system:
    label: Docket file system
    aliases: [docket file system, docket efs file system, docket efs, data docket file system, data docket efs file system, data docket efs, docket, file system, efs file system, efs]
    properties:
      encryption: {label: Docket file system encryption, type: boolean, words: [encryption, encrypted]}
      performance-mode: {label: Docket file system performance mode, type: text, words: [performance mode], values: {generalPurpose: []}}
      throughput-mode: {label: Docket file system throughput mode, type: text, words: [throughput mode], values: {provisioned: []}}
      provisioned-throughput-in-mibps: {label: Docket file system provisioned throughput in mibps, type: integer, words: [provisioned throughput in mibps, in mibps]}
  data-stack:
    label: Data stack
    aliases: [data stack, data stack service]
    properties:
      db-storage: {label: Data stack db storage, type: integer, words: [db storage]}
      db-multi-az: {label: Data stack db multi az, type: boolean, words: [db multi az, multi az]}
  public-load-balancer:
    label: Public load balancer
    aliases: [public load balancer, public alb, public lb, public elb, services public load balancer, services public alb, services public lb, services public elb, public, load balancer, alb, lb, elb]
    properties:
      scheme: {label: Public load balancer scheme, type: text, words: [scheme], values: {internet-facing: []}}
      idle-timeout: {label: Public load balancer idle timeout, type: duration, unit: s, words: [idle timeout, timeout]}
      routing-http2: {label: Public load balancer routing http2, type: boolean, words: [routing http2]}
      access-logs-s3: {label: Public load balancer access logs s3, type: boolean, words: [access logs s3, logs s3]}
  dispatch-target-group:
    label: Dispatch target group
    aliases: [dispatch target group, dispatch tg, services dispatch target group, services dispatch tg, target group, tg]
    properties:
      port: {label: Dispatch target group port, type: integer, words: [port, listens on, exposed on, container port, published on]}
      protocol: {label: Dispatch target group protocol, type: text, words: [protocol], values: {http: [], https: [], tcp: [], udp: [], grpc: [], websocket: []}}
      health-check-path: {label: Dispatch target group health check path, type: text, words: [health check path], values: {/healthz: []}}
      health-check-interval: {label: Dispatch target group health check interval, type: duration, unit: s, words: [health check interval]}
      health-check-timeout: {label: Dispatch target group health check timeout, type: duration, unit: s, words: [health check timeout]}
      healthy-threshold-count: {label: Dispatch target group healthy threshold count, type: integer, words: [healthy threshold count, healthy threshold]}
      unhealthy-threshold-count: {label: Dispatch target group unhealthy threshold count, type: integer, words: [unhealthy threshold count, unhealthy threshold]}
      deregistration-delay-timeout: {label: Dispatch target group deregistration delay timeout, type: duration, unit: s, words: [deregistration delay timeout, delay timeout, timeout]}
      stickiness: {label: Dispatch target group stickiness, type: boolean, words: [stickiness]}
  dispatch:
    label: Dispatch
    aliases: [dispatch, dispatch service, dispatch task, dispatch ecs service, services dispatch, services dispatch service, services dispatch task, services dispatch ecs service]
    properties:
      family: {label: Dispatch family, type: text, words: [family], values: {dispatch: []}}
      cpu: {label: Dispatch CPU, type: cpu, words: [cpu, cores, vcpus]}
      memory: {label: Dispatch memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      version: {label: Dispatch version, type: version, words: [version, release, image, tag]}
      readonly-root-filesystem: {label: Dispatch readonly root filesystem, type: boolean, words: [readonly root filesystem, root filesystem]}
      db-pool-size: {label: Dispatch db pool size, type: integer, words: [db pool size, pool size]}
      route-optimizer: {label: Dispatch route optimizer, type: boolean, words: [route optimizer]}
      log-level: {label: Dispatch log level, type: text, words: [log level, logging level, logs at], values: {trace: [], debug: [], info: [information], warn: [warning], error: [], fatal: [critical]}}
      cluster: {label: Dispatch cluster, type: text, words: [cluster], values: {quarry: []}}
      replicas: {label: Dispatch replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      health-check-grace-period: {label: Dispatch health check grace period, type: duration, unit: s, words: [health check grace period]}
      execute-command: {label: Dispatch execute command, type: boolean, words: [execute command]}
      deployment-minimum-healthy-percent: {label: Dispatch deployment minimum healthy percent, type: integer, words: [deployment minimum healthy percent, healthy percent]}
      deployment-maximum-percent: {label: Dispatch deployment maximum percent, type: integer, words: [deployment maximum percent, deployment percent]}
      deployment-circuit-breaker: {label: Dispatch deployment circuit breaker, type: boolean, words: [deployment circuit breaker, circuit breaker]}
      deployment-circuit-breaker-rollback: {label: Dispatch deployment circuit breaker rollback, type: boolean, words: [deployment circuit breaker rollback, breaker rollback]}
      service-namespace: {label: Dispatch service namespace, type: text, words: [service namespace], values: {ecs: []}}
      scalable-dimension: {label: Dispatch scalable dimension, type: text, words: [scalable dimension], values: {'ecs:service:DesiredCount': []}}
      minimum-replicas: {label: Dispatch minimum replicas, type: integer, words: [min replicas, minimum replicas, min pods, min instances, min size, scales down to, at least, minimum]}
      maximum-replicas: {label: Dispatch maximum replicas, type: integer, words: [max replicas, maximum replicas, max pods, max instances, max size, scales up to, scales out to, scales to, up to, at most, maximum, max]}
      port: {label: Dispatch port, type: integer, words: [port, listens on, exposed on, container port, published on]}
  weighbridge:
    label: Weighbridge
    aliases: [weighbridge, weighbridge service, weighbridge task, weighbridge ecs service, services weighbridge, services weighbridge service, services weighbridge task, services weighbridge ecs service]
    properties:
      family: {label: Weighbridge family, type: text, words: [family], values: {weighbridge: []}}
      cpu: {label: Weighbridge CPU, type: cpu, words: [cpu, cores, vcpus]}
      memory: {label: Weighbridge memory, type: size, unit: MiB, words: [memory, ram, memory size, memory limit]}
      version: {label: Weighbridge version, type: version, words: [version, release, image, tag]}
      stop-timeout: {label: Weighbridge stop timeout, type: duration, unit: s, words: [stop timeout, timeout]}
      privileged: {label: Weighbridge privileged, type: boolean, words: [privileged]}
      poll-interval: {label: Weighbridge poll interval, type: duration, unit: ms, words: [poll interval, every, interval]}
      worker-threads: {label: Weighbridge worker threads, type: integer, words: [worker threads, threads]}
      plate-recognition: {label: Weighbridge plate recognition, type: boolean, words: [plate recognition]}
      cluster: {label: Weighbridge cluster, type: text, words: [cluster], values: {quarry: []}}
      replicas: {label: Weighbridge replicas, type: integer, words: [replicas, pods, instances, copies, nodes, tasks, replica count, desired count, desired capacity]}
      execute-command: {label: Weighbridge execute command, type: boolean, words: [execute command]}
  dispatch-scaling-policy:
    label: Dispatch scaling policy
    aliases: [dispatch scaling policy, dispatch autoscaling policy, dispatch policy, services dispatch scaling policy, services dispatch autoscaling policy, services dispatch policy]
    properties:
      target-tracking-scaling-policy-value: {label: Dispatch scaling policy target tracking scaling policy value, type: integer, words: [target tracking scaling policy value, target tracking scaling policy, scaling policy]}
      target-tracking-scaling-policy-scale-in-cooldown: {label: Dispatch scaling policy target tracking scaling policy scale in cooldown, type: duration, unit: s, words: [target tracking scaling policy scale in cooldown, in cooldown]}
      target-tracking-scaling-policy-scale-out-cooldown: {label: Dispatch scaling policy target tracking scaling policy scale out cooldown, type: duration, unit: s, words: [target tracking scaling policy scale out cooldown, out cooldown]}
  services-stack:
    label: Services stack
    aliases: [services stack, services stack service]
    properties:
      dispatch-count: {label: Services stack dispatch count, type: integer, words: [dispatch count, dispatch]}
