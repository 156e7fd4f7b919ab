// Sky, haze and sunlight. One shader function integrates single scattering along a ray, for the sky and for everything in it.
import {
  BackSide,
  Color,
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  Mesh,
  PointLight,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from '../../../lib/three.js';

/** @type {Record<string, number[] | undefined>} How strongly each kind of planet's air scatters red, green and blue. */
const SCATTERING = { desert: [0.62, 0.62, 0.8], toxic: [0.85, 0.9, 0.3], lava: [1, 0.5, 0.3] };
const CLEAR_AIR = [0.24, 0.5, 1];

/** The optical depth of blue light straight up, at one bar. */
const ZENITH_DEPTH = 0.36;

/** The air thins by a factor of e over this share of the radius, which is deeper than Earth's so that it shows from orbit. */
const SCALE_HEIGHT = 1 / 400;

/** Shadows are cast this far round the viewer's place, and not at all from farther off than the last. */
const [LEAST_SHADOW_M, MOST_SHADOW_M] = [70, 1500];

const [SUNLIGHT, SUNSET, MOONLIGHT] = [0xfff3e0, 0xff9550, 0x8fa8ff].map((hex) => new Color(hex));
const [DAY_SKY, NIGHT_SKY, DAY_GROUND] = [0xd4e2ff, 0x46548c, 0xa89c88].map((hex) => new Color(hex));

/** The light that reaches shadows: under one bar of air, under none, and on the dark side as seen from orbit. */
const [SKYLIGHT, AIRLESS_SKYLIGHT, ORBIT_SKYLIGHT] = [2, 0.6, 0.5];

/** A walker carries a light, since rooms have none. It is even, and fades out at its range. */
const LANTERN = { colour: 0xffdcae, intensity: 1.5, range_m: 9, height_m: 1.9 };

const AIR = /* glsl */ `
  uniform vec3 planetCentre, sunDirection, scattering;
  uniform float planetRadius, scaleHeight;

  // What is seen of a colour that lies so far along a ray from the camera.
  vec3 throughAir(vec3 colour, vec3 ray, float limit) {
    const int STEPS = 8;
    vec3 eye = cameraPosition - planetCentre;
    float along = -dot(eye, ray), top = planetRadius + 7.0 * scaleHeight;
    vec3 nearest = eye + ray * along;
    float halfChord = sqrt(max(top * top - dot(nearest, nearest), 0.0));
    // A coarse tile sags below the sea, where the air would be too thick.
    float intoSea = planetRadius * planetRadius - dot(nearest, nearest);
    if (intoSea > 0.0 && along > 0.0 && length(eye) > planetRadius + scaleHeight) limit = min(limit, along - sqrt(intoSea));
    float start = max(along - halfChord, 0.0), span = max(min(along + halfChord, limit) - start, 0.0);
    // From inside, the steps are shortest near the eye, where the air is thickest.
    float bend = start > 0.0 ? 1.0 : 2.0, last = 0.0;
    // Air scatters blue every way, and dust adds a warm glow round the sun.
    float sunward = max(dot(ray, sunDirection), 0.0);
    vec3 phase = vec3(0.78, 0.95, 1.19) + vec3(1.1, 0.62, 0.42) * (0.7 * pow(sunward, 6.0) + 1.6 * pow(sunward, 90.0));
    vec3 passed = vec3(1.0), light = vec3(0.0);
    for (int i = 1; i <= STEPS; i++) {
      float next = span * pow(float(i) / float(STEPS), bend);
      vec3 at = eye + ray * (start + (last + next) / 2.0);
      float height = max(length(at) - planetRadius, 0.0) / scaleHeight, elevation = dot(normalize(at), sunDirection);
      vec3 depth = scattering * exp(-height);
      vec3 kept = exp(-(depth + 0.5 * scattering.g * exp(-5.0 * height)) * (next - last) / scaleHeight);
      // A low sun has come through more air, which reddens it.
      float airMass = mix(1.3, 0.35, smoothstep(0.05, 0.4, elevation)) / max(elevation + 0.15, 0.1);
      vec3 sunlight = exp(-depth * airMass) * smoothstep(-0.2, 0.1, elevation);
      light += passed * (1.0 - kept) * (sunlight * phase + vec3(0.004, 0.007, 0.018));
      passed *= kept;
      last = next;
    }
    return colour * passed + light;
  }

  // True haze washes out the view from above, so ground that is seen steeply gets less.
  vec3 hazed(vec3 colour, vec3 ray, float range) {
    float steepness = -dot(ray, normalize(cameraPosition + ray * range - planetCentre));
    return mix(throughAir(colour, ray, range), colour, 0.85 * smoothstep(0.0, 0.5, steepness));
  }

  // Water mirrors the sky at a glancing angle, by Schlick's approximation. Waves keep it short of a full mirror.
  vec3 mirrored(vec3 colour, vec3 ray, float range) {
    vec3 up = normalize(cameraPosition + ray * range - planetCentre);
    float share = 0.6 * pow(1.0 - clamp(-dot(ray, up), 0.0, 1.0), 5.0);
    return mix(colour, throughAir(vec3(0.0), normalize(reflect(ray, up) + 0.12 * up), 1e12), share);
  }
`;

const SKY_VERTEX = /* glsl */ `
  varying vec3 direction;
  void main() {
    direction = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
`;

const SKY_FRAGMENT = /* glsl */ `
  ${AIR}
  uniform mat4 toPlanet;
  varying vec3 direction;

  // At most one star in each cell of a lattice.
  float stars(vec3 ray) {
    vec3 at = ray * 130.0, hash = fract(floor(at) * vec3(0.1031, 0.103, 0.0973));
    hash += dot(hash, hash.yxz + 33.33);
    hash = fract((hash.xxy + hash.yxx) * hash.zyx);
    return pow(hash.x, 40.0) * smoothstep(0.26, 0.0, length(fract(at) - 0.3 - 0.4 * hash.yzy));
  }

  void main() {
    vec3 ray = normalize(direction), glow = throughAir(vec3(0.0), ray, 1e12);
    float sun = smoothstep(0.99985, 0.99993, dot(ray, sunDirection)) * 150.0;
    float starlight = stars(mat3(toPlanet) * ray) * smoothstep(0.12, 0.02, glow.b);
    gl_FragColor = vec4(sun > 0.0 ? throughAir(vec3(sun), ray, 1e12) : glow + starlight, 1.0);
    #include <tonemapping_fragment>
    #include <colorspace_fragment>
  }
`;

export class Air {
  #sun = new DirectionalLight();
  #skylight = new HemisphereLight();
  #lantern = new PointLight(LANTERN.colour, 0, LANTERN.range_m, 0);
  #uniforms;
  #skylightIntensity;

  /**
   * @param {import('three').Scene} scene
   * @param {import('../planet.js').Planet} planet
   * @param {import('three').Matrix4} toPlanet From the scene's axes to the planet's. It is read at each frame.
   */
  constructor(scene, { type, radius_km, pressure_bar }, toPlanet) {
    const depth = ZENITH_DEPTH * Math.min(pressure_bar, 4) ** 0.6;
    this.#skylightIntensity = MathUtils.lerp(AIRLESS_SKYLIGHT, SKYLIGHT, Math.min(depth / ZENITH_DEPTH, 1));
    this.#uniforms = {
      planetCentre: { value: new Vector3() },
      sunDirection: { value: new Vector3() },
      scattering: { value: new Vector3(...(SCATTERING[type] ?? CLEAR_AIR)).multiplyScalar(depth) },
      planetRadius: { value: radius_km * 1000 },
      scaleHeight: { value: Math.max(radius_km * 1000 * SCALE_HEIGHT, 4000) },
      toPlanet: { value: toPlanet },
    };
    const shaders = { uniforms: this.#uniforms, vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT };
    const material = new ShaderMaterial({ ...shaders, side: BackSide, depthTest: false, depthWrite: false });
    const sky = Object.assign(new Mesh(new SphereGeometry(), material), { frustumCulled: false, renderOrder: -1 });
    this.#sun.shadow.mapSize.setScalar(2048);
    this.#sun.castShadow = true;
    scene.add(sky, this.#sun, this.#skylight, this.#lantern);
  }

  /** @param {number} [feet] A walker's y. Without one, the lantern is out. */
  carryLantern(feet) {
    this.#lantern.intensity = feet === undefined ? 0 : LANTERN.intensity;
    this.#lantern.position.y = (feet ?? 0) + LANTERN.height_m;
  }

  /**
   * Makes a material fade into the air with distance, and water mirror it.
   * @param {import('three').Material} material
   */
  haze(material) {
    const effects = material.name === 'water' ? ['mirrored', 'hazed'] : ['hazed'];
    material.customProgramCacheKey = () => effects.join();
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.#uniforms);
      const ray = 'normalize(-vViewPosition * mat3(viewMatrix)), length(vViewPosition)';
      const calls = effects.map((effect) => `gl_FragColor.rgb = ${effect}(gl_FragColor.rgb, ${ray});`).join('');
      shader.fragmentShader = shader.fragmentShader
        .replace('void main()', `${AIR} void main()`)
        .replace('#include <tonemapping_fragment>', `${calls}\n#include <tonemapping_fragment>`);
    };
  }

  /**
   * @param {Vector3} sun Its direction, in a scene whose origin is on the ground and whose y is up.
   * @param {number} groundRadius How far that origin is from the planet's centre.
   * @param {number} distance The camera's from it.
   * @returns {boolean} Whether it is dark enough there for lights.
   */
  update(sun, groundRadius, distance) {
    const { planetCentre, sunDirection, planetRadius } = this.#uniforms;
    planetCentre.value.set(0, -groundRadius, 0);
    sunDirection.value.copy(sun);

    // From orbit the sun alone shades the globe. Near the ground it sets, and a moon opposite it takes over.
    const near = 1 - MathUtils.smoothstep(distance / planetRadius.value, 0.01, 0.2);
    const day = MathUtils.smoothstep(sun.y, -0.12, 0.2);
    const moonlit = near > 0.5 && sun.y < -0.05;
    const lit = moonlit
      ? 1.2 * (2 * near - 1) * MathUtils.smoothstep(-sun.y, 0.05, 0.3)
      : 3.2 * MathUtils.lerp(1, MathUtils.smoothstep(sun.y, -0.05, 0.1), Math.min(2 * near, 1));
    this.#sun.intensity = lit;
    this.#sun.color.copy(SUNLIGHT).lerp(SUNSET, near * (1 - MathUtils.smoothstep(sun.y, 0, 0.35)));
    if (moonlit) this.#sun.color.copy(MOONLIGHT);
    this.#skylight.color.copy(NIGHT_SKY).lerp(DAY_SKY, day * near);
    this.#skylight.groundColor.copy(NIGHT_SKY).lerp(DAY_GROUND, day * near);
    this.#skylight.intensity = MathUtils.lerp(ORBIT_SKYLIGHT, this.#skylightIntensity, near);

    const reach = MathUtils.clamp(distance * 1.5, LEAST_SHADOW_M, MOST_SHADOW_M);
    const { shadow } = this.#sun;
    this.#sun.position.copy(sun).multiplyScalar((moonlit ? -4 : 4) * reach);
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: reach,
      far: 7 * reach,
    });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = reach / 500;
    shadow.intensity = 1 - MathUtils.smoothstep(distance, MOST_SHADOW_M / 2, MOST_SHADOW_M);
    return day < 0.4;
  }
}
