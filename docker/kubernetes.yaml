# Push the image to your registry and name it below, then:
#   sh docker/make-secret.sh config/daily.secret
#   kubectl create secret generic worldseed --from-file=config/daily.secret
#   kubectl apply -f docker/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worldseed
spec:
  selector:
    matchLabels: {app: worldseed}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: worldseed}
    spec:
      # Otherwise the Service below sets WORLDSEED_PORT=tcp://..., which is no port.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worldseed
          image: worldseed:2.0.0
          ports:
            - {name: http, containerPort: 8080}
          env:
            - {name: WORLDSEED_DAILY_SECRET_FILE, value: /secret/daily.secret}
            - {name: WORLDSEED_DRAIN_S, value: '5'}
          resources:
            requests: {cpu: '1', memory: 512Mi}
            limits: {cpu: '2', memory: 512Mi}
          livenessProbe:
            httpGet: {path: /healthz, port: http}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: secret, mountPath: /secret, readOnly: true}
      volumes:
        - name: secret
          secret: {secretName: worldseed, defaultMode: 0440}
---
apiVersion: v1
kind: Service
metadata:
  name: worldseed
spec:
  selector: {app: worldseed}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: worldseed
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: worldseed}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: worldseed
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: worldseed}
