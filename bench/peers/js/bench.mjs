// Plays the steady workload on the JavaScript engine named, with LIVE particles and no GPU.
// For each line of input it times a round, and prints the nanoseconds per particle.
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const LIVE = Number(process.env.LIVE ?? 10_000);
const STEPS = Math.ceil(100_000 / LIVE);
// A large population is filled in long steps, or the slowest peer would take a minute over it.
const STRIDE = LIVE > 10_000 ? 5 : 1;
const WARMUP = STRIDE > 1 ? 125 : 180; // the population levels off after 120

const DT = 1 / 60;
const LIFE_MIN = 1;
const LIFE_MAX = 2;
const RATE = LIVE / ((LIFE_MIN + LIFE_MAX) / 2);
const SPEED_MIN = 2;
const SPEED_MAX = 5;
const GRAVITY = -9.81;
const DRAG = 0.5; // per second
const END_SIZE = 2; // size runs 1 -> 2, opacity 1 -> 0

// A peer returns step(dt), count(), an optional fill(), and each(fn), which hands
// fn every particle's (age, life, size, opacity, vertical velocity).
const peers = {
  async quarks() {
    const three = await import('three');
    const q = await import('three.quarks');
    const white = new q.Vector3(1, 1, 1);
    const third = (END_SIZE - 1) / 3;
    const system = new q.ParticleSystem({
      duration: 1e6,
      worldSpace: true,
      shape: new q.PointEmitter(),
      emissionOverTime: new q.ConstantValue(RATE),
      startLife: new q.IntervalValue(LIFE_MIN, LIFE_MAX),
      startSpeed: new q.IntervalValue(SPEED_MIN, SPEED_MAX),
      material: new three.MeshBasicMaterial(),
      renderMode: q.RenderMode.BillBoard,
      behaviors: [
        new q.ApplyForce(new q.Vector3(0, 1, 0), new q.ConstantValue(GRAVITY)),
        // A speed limit of zero acts as linear drag of 20 x dampen per second.
        new q.LimitSpeedOverLife(new q.ConstantValue(0), DRAG / 20),
        new q.SizeOverLife(new q.PiecewiseBezier([[new q.Bezier(1, 1 + third, 1 + 2 * third, END_SIZE), 0]])),
        new q.ColorOverLife(new q.Gradient([[white, 0], [white, 1]], [[1, 0], [0, 1]])),
      ],
    });
    const renderer = new q.BatchedRenderer();
    new three.Scene().add(renderer, system.emitter);
    renderer.addSystem(system);
    return {
      step: (dt) => system.update(dt),
      fill: () => renderer.batches.forEach((batch) => batch.update()),
      filled: () => renderer.batches[0].geometry.instanceCount,
      count: () => system.particleNum,
      each(fn) {
        for (const p of system.particles.slice(0, system.particleNum)) fn(p.age, p.life, p.size.x, p.color.w, p.velocity.y);
      },
    };
  },

  async pixi() {
    const require = createRequire(import.meta.url);
    const { Emitter, LinkedListContainer, behaviors } = require('@pixi/particle-emitter');
    // This peer has no drag of its own, so add one through its extension point.
    let keep = 1;
    class Damping {
      static type = 'damping';
      order = behaviors.BehaviorOrder.Late;
      initParticles() {}
      updateParticle(particle) {
        const v = particle.config.velocity;
        v.x *= keep;
        v.y *= keep;
      }
    }
    Emitter.registerBehavior(Damping);
    const ramp = (from, to) => ({ list: [{ time: 0, value: from }, { time: 1, value: to }] });
    // The linked-list container removes a child in constant time; the ordinary
    // one searches an array, which would dominate at this population.
    const container = new LinkedListContainer();
    const emitter = new Emitter(container, {
      lifetime: { min: LIFE_MIN, max: LIFE_MAX },
      frequency: 1 / RATE,
      maxParticles: 2 * LIVE,
      pos: { x: 0, y: 0 },
      emit: true,
      autoUpdate: false,
      behaviors: [
        { type: 'rotationStatic', config: { min: 0, max: 360 } },
        { type: 'moveAcceleration', config: { accel: { x: 0, y: GRAVITY }, minStart: SPEED_MIN, maxStart: SPEED_MAX } },
        { type: 'damping', config: {} },
        { type: 'scale', config: { scale: ramp(1, END_SIZE), minMult: 1 } },
        { type: 'alpha', config: { alpha: ramp(1, 0) } },
      ],
    });
    return {
      step(dt) {
        keep = Math.exp(-DRAG * dt);
        emitter.update(dt);
      },
      count: () => emitter.particleCount,
      each(fn) {
        for (let p = container.firstChild; p; p = p.nextChild) fn(p.age, p.maxLife, p.scale.x, p.alpha, p.config.velocity.y);
      },
    };
  },
};

// Refuses to report a time for a peer that is not doing the intended work.
function check(peer) {
  const near = (what, got, want, slack) => {
    if (!(Math.abs(got - want) <= slack)) throw new Error(`${what}: got ${got}, expected ${want}`);
  };
  near('live particles', peer.count(), LIVE, LIVE * 0.03);
  if (peer.fill) near('filled particles', peer.filled(), peer.count(), 0);
  let n = 0;
  let velocityError = 0;
  peer.each((age, life, size, opacity, vy) => {
    near('size', size, 1 + ((END_SIZE - 1) * age) / life, 0.03);
    near('opacity', opacity, 1 - age / life, 0.03);
    velocityError += vy - (GRAVITY / DRAG) * (1 - Math.exp(-DRAG * age));
    n++;
  });
  near('mean vertical velocity error', velocityError / n, 0, 0.25 * STRIDE);
}

console.log = console.error; // keeps a peer's start-up banner out of the results
const peer = await peers[process.argv[2]]();

function play(steps) {
  const start = performance.now();
  let particles = 0;
  for (let i = 0; i < steps; i++) {
    peer.step(DT);
    peer.fill?.();
    particles += peer.count();
  }
  return ((performance.now() - start) * 1e6) / particles;
}

for (let i = 0; i < WARMUP; i += STRIDE) peer.step(STRIDE * DT);
play(3 * STEPS);
check(peer);
for await (const _ of createInterface({ input: process.stdin })) process.stdout.write(`${play(STEPS)}\n`);
