import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test, type TestContext } from "node:test";
import { openPage, repository } from "./browser.ts";
import { makeStage, type Difference, type Setup } from "./webgl-stage.ts";

const folder = "web/build/pictures";
rmSync(join(repository, folder), { recursive: true, force: true });
mkdirSync(join(repository, folder), { recursive: true });
const go = (args: string[], env = {}) => execFileSync("go", args, { cwd: repository, stdio: "inherit", env: { ...process.env, CGO_ENABLED: "0", ...env } });
go(["run", "./web/test/pictures", folder]);
const flags = ["-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=hostassets,wasmsimd,materialtest"];
go(["build", ...flags, "-o", `${folder}/scenes.wasm`, "./web/wasm"], { GOOS: "wasip1", GOARCH: "wasm" });
go(["run", "-C", "internal/base/kernel/gen", ".", "-link", join(repository, folder, "scenes.wasm")]);

const { page, errors, close } = await openPage();
after(close);
const stage = await page.evaluateHandle(makeStage, `/${folder}`);

/** Holds pictures to the tolerances of the OpenGL renderer, unless it is given others. */
function expectAlike(t: TestContext, results: [string, Difference][], limit = { mean: 1, percentFar: 0.5 }): void {
  assert.ok(results.length > 0);
  for (const figure of ["mean", "percentFar"] as const) {
    const [name, worst] = results.reduce((a, b) => (b[1][figure] > a[1][figure] ? b : a));
    t.diagnostic(`worst ${figure} of ${results.length}: ${worst[figure].toFixed(3)}, for ${name}`);
  }
  assert.deepEqual(results.filter(([, d]) => !(d.drawn >= 100 && d.mean < limit.mean && d.percentFar < limit.percentFar)), []);
  assert.deepEqual(errors, []);
}

for (const [list, what] of [["presets", "every preset"], ["scenes", "every material stage, and random mixes"]] as const) {
  test(`the software renderer agrees on ${what}`, async (t) => {
    const { results, subpixelBits } = await stage.evaluate(async ({ surface, pictures }, list) => {
      const s = surface();
      const results: [string, Difference][] = [];
      for (const picture of pictures[list]) results.push([picture.name, await s.check(picture)]);
      const subpixelBits = s.gl.getParameter(s.gl.SUBPIXEL_BITS) as number;
      s.close();
      return { results, subpixelBits };
    }, list);
    // SwiftShader places corners to 1/16 of a pixel, and GPUs to 1/256. Confetti is nearly all hard edges, and the
    // software renderer's own picture of it changes by a mean of 1.28 on that coarser grid.
    const coarse = results.filter(([name]) => name === "confetti" && subpixelBits < 8);
    expectAlike(t, results.filter((result) => !coarse.includes(result)));
    if (coarse.length > 0) expectAlike(t, coarse, { mean: 1.3, percentFar: 0.5 });
  });
}

const targets: Record<string, Setup> = {
  "a canvas with no alpha, in a viewport": { attributes: { alpha: false, stencil: true }, margin: 9 },
  "an upside-down framebuffer": { format: "RGBA8", depth: "DEPTH_COMPONENT24", flipY: true, margin: 9 },
  "an sRGB framebuffer": { format: "SRGB8_ALPHA8", depth: "DEPTH24_STENCIL8", margin: 9 },
  "a linear framebuffer of floats": { format: "RGBA16F", depth: "DEPTH_COMPONENT24" },
  "a multisampled linear framebuffer": { format: "RGBA16F", depth: "DEPTH_COMPONENT24", samples: 4, margin: 9 },
  "a multisampled canvas": { attributes: { antialias: true }, margin: 9 },
  "a multisampled framebuffer": { format: "RGBA8", depth: "DEPTH24_STENCIL8", samples: 4, margin: 9 },
  "a device with no float targets": { noFloats: true },
};
for (const [name, setup] of Object.entries(targets)) {
  test(`every pass, the depth test and soft particles work on ${name}`, async (t) => {
    const results = await stage.evaluate(async ({ surface, pictures: { special } }, setup) => {
      const { gl, check, wallDepth, close } = surface(setup);
      const results: [string, Difference][] = [];
      for (const picture of [special.everyPass, special.glowing]) results.push([picture.name, await check(picture)]);
      for (const picture of [special.hidden, special.soft]) {
        const difference = await check(picture, { depthTest: true, scene: { depth: "target" } }, (frame) => {
          gl.clearBufferfv(gl.DEPTH, 0, [wallDepth(frame)]);
          return {};
        });
        results.push([picture.name, difference]);
      }
      close();
      return results;
    }, setup);
    // Floats keep light past white, which shows through what is drawn over it. Multisampling smooths edges.
    const smoothed = setup.samples !== undefined || setup.attributes?.antialias;
    expectAlike(t, results, { mean: 1, percentFar: setup.format === "RGBA16F" ? 1.5 : smoothed ? 3 : 0.5 });
  });
}

test("opacity fades a frame, and bloom can be left out", async (t) => {
  const difference = await stage.evaluate(async ({ surface, pictures }) => {
    const s = surface();
    return s.check(pictures.special.faded, { opacity: 0.5, bloom: false }).finally(s.close);
  });
  expectAlike(t, [["faded", difference]]);
});

test("a scene's depth texture fades soft particles, and its colour is what distortion bends", async (t) => {
  for (const setup of [{ margin: 9 }, { margin: 9, format: "RGBA16F" }] satisfies Setup[]) {
    const results = await stage.evaluate(async ({ surface, pictures, width, height }, setup) => {
      const { gl, check, texture, backdropTexture, wallDepth, close } = surface(setup);
      const soft = await check(pictures.special.soft, {}, (frame) => ({
        scene: { depth: texture(gl.DEPTH_COMPONENT32F, 1, 1, Float32Array.of(wallDepth(frame)), gl.DEPTH_COMPONENT) },
      }));
      const haze = pictures.scenes.find(({ name }) => /^[^,]*, distortion[^,]*$/.test(name));
      const bent = haze && (await check(haze, { scene: { color: { texture: backdropTexture(), width, height } } }));
      close();
      return Object.entries({ soft, ...(bent && { bent }) });
    }, setup);
    assert.equal(results.length, 2);
    expectAlike(t, results);
  }
});

test("the scissor, the stencil test and the colour mask crop every pass", async () => {
  for (const format of ["RGBA8", "SRGB8_ALPHA8"] as const) {
    const changed = await stage.evaluate(async ({ surface, pictures, frameOf, backdrop, width, height }, format) => {
      const { gl, renderer, paint, read, close } = surface({ format, depth: "DEPTH24_STENCIL8" });
      const frame = await frameOf(pictures.special.everyPass);
      /** Counts the bytes that a draw changes on the left, on the right, and in red. */
      const count = (mask: () => void, unmask: () => void) => {
        paint();
        const before = read();
        paint();
        mask();
        renderer.draw(frame);
        unmask();
        const after = read();
        const at = [...backdrop.keys()].filter((i) => after[i] !== before[i]);
        const left = at.filter((i) => (i >> 2) % width < width / 2).length;
        return { left: left > 0, right: at.length > left, red: at.some((i) => i % 4 === 0) };
      };
      const scissor = () => {
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(0, 0, width / 2, height);
      };
      const stencil = () => {
        scissor();
        gl.clearBufferiv(gl.STENCIL, 0, [1]);
        gl.disable(gl.SCISSOR_TEST);
        gl.enable(gl.STENCIL_TEST);
        gl.stencilFunc(gl.EQUAL, 1, 255);
      };
      const counts = [
        count(scissor, gl.disable.bind(gl, gl.SCISSOR_TEST)),
        count(stencil, gl.disable.bind(gl, gl.STENCIL_TEST)),
        count(gl.colorMask.bind(gl, false, true, true, true), gl.colorMask.bind(gl, true, true, true, true)),
      ];
      close();
      return counts;
    }, format);
    const cropped = { left: true, right: false, red: true };
    assert.deepEqual(changed, [cropped, cropped, { left: true, right: true, red: false }]);
  }
});

test("a game's state changes no pixel, and is left as it was", async (t) => {
  const { before, after, difference } = await stage.evaluate(async ({ surface, pictures, frameOf, bytes, compare }) => {
    const { gl, renderer, paint, read, close } = surface({ format: "RGBA8", depth: "DEPTH24_STENCIL8", margin: 9 });
    const { everyPass } = pictures.special;
    const [frame, want] = [await frameOf(everyPass), await bytes(everyPass.file)];
    const layered = await Promise.all(pictures.scenes.filter(({ name }) => name.includes("most stages")).slice(0, 2).map(frameOf));
    // The settings are first asked for here, so that the changes below have to be followed.
    renderer.draw(await frameOf(pictures.special.faded));
    paint();
    const units = Array.from({ length: 14 }, (_, unit) => gl.TEXTURE0 + unit);
    for (const unit of units) {
      gl.activeTexture(unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8UI, 1, 1);
      gl.bindSampler(unit - gl.TEXTURE0, gl.createSampler());
    }
    gl.bindVertexArray(gl.createVertexArray());
    for (const target of [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER, gl.PIXEL_UNPACK_BUFFER]) gl.bindBuffer(target, gl.createBuffer());
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gl.createFramebuffer());
    for (const name of [gl.CULL_FACE, gl.DEPTH_TEST, gl.STENCIL_TEST, gl.SCISSOR_TEST, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.POLYGON_OFFSET_FILL]) gl.enable(name);
    for (const name of [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS]) gl.pixelStorei(name, 1);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 8);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 77);
    gl.blendFuncSeparate(gl.DST_ALPHA, gl.SRC_COLOR, gl.DST_COLOR, gl.SRC_ALPHA);
    gl.blendEquationSeparate(gl.MAX, gl.MIN);
    gl.depthFunc(gl.NOTEQUAL);
    gl.frontFace(gl.CW);
    gl.scissor(1, 2, 300, 400);
    gl.stencilMask(5);
    gl.stencilMaskSeparate(gl.BACK, 6);
    gl.colorMask(true, true, true, false);

    // Every parameter that there is, from the browser itself.
    const names = new Map<unknown, number>();
    const text = (value: unknown) => {
      if (typeof value !== "object" || !value || "length" in value) return JSON.stringify(value);
      names.set(value, names.get(value) ?? names.size);
      return `object ${names.get(value) ?? ""}`;
    };
    const constants = Object.keys(WebGL2RenderingContext.prototype).filter((name) => /^[A-Z]/.test(name) && !name.startsWith("IMPLEMENTATION_"));
    const snapshot = () => {
      const error = gl.getError();
      const all = constants.map((name) => `${name}: ${text(gl.getParameter(Reflect.get(gl, name) as GLenum))}`);
      gl.getError(); // Most constants are no parameters.
      const active = gl.getParameter(gl.ACTIVE_TEXTURE) as GLenum;
      for (const unit of units) {
        gl.activeTexture(unit);
        all.push(text(gl.getParameter(gl.TEXTURE_BINDING_2D)), text(gl.getParameter(gl.SAMPLER_BINDING)));
      }
      gl.activeTexture(active);
      return [`error ${error}`, ...all];
    };
    const before = snapshot();
    renderer.draw(frame);
    // Wholly cropped, so that they leave the picture alone.
    gl.scissor(0, 0, 1, 1);
    for (const other of [...layered, frame]) renderer.draw(other, { depthTest: true, colorSpace: "linear", scene: { depth: "target" } });
    gl.scissor(1, 2, 300, 400);
    const after = snapshot();
    const difference = compare(read(), want);
    close();
    return { before, after, difference };
  });
  assert.ok(before.includes("DEPTH_FUNC: 517"));
  assert.deepEqual(after, before);
  expectAlike(t, [["everyPass", difference]]);
});

test("a warm draw asks only what the page knows without waiting for the GPU", async () => {
  const asked = await stage.evaluate(async ({ surface, pictures, frameOf }) => {
    const { gl, renderer, paint, close } = surface({ format: "RGBA8", depth: "DEPTH24_STENCIL8" });
    const frame = await frameOf(pictures.special.everyPass);
    paint();
    renderer.draw(frame, { depthTest: true });
    const asked = new Set<string>();
    const keys = Object.keys(WebGL2RenderingContext.prototype);
    for (const name of keys.filter((key) => /^(get|is|check|read|finish|client)/.test(key))) {
      const original = Reflect.get(gl, name) as (...args: unknown[]) => unknown;
      Reflect.set(gl, name, (...args: unknown[]) => {
        asked.add(name.startsWith("is") ? name : (keys.findLast((key) => /^[A-Z]/.test(key) && Reflect.get(gl, key) === args.at(-1)) ?? name));
        return original.apply(gl, args);
      });
    }
    renderer.draw(frame, { depthTest: true });
    const all = [...asked];
    close();
    return all;
  });
  const known = /_BINDING(_2D)?$|^(CURRENT_PROGRAM|ACTIVE_TEXTURE|DELETE_STATUS|FRAMEBUFFER_ATTACHMENT_OBJECT_NAME|isEnabled|isContextLost)$/;
  assert.ok(asked.includes("CURRENT_PROGRAM"));
  assert.deepEqual(asked.filter((name) => !known.test(name)), []);
});

test("it draws again once a lost context is restored", async (t) => {
  const results = await stage.evaluate(async ({ surface, pictures, frameOf }) => {
    const { gl, renderer, check, close } = surface();
    const { everyPass } = pictures.special;
    const loser = gl.getExtension("WEBGL_lose_context");
    const event = (name: string) =>
      new Promise((resolve) => {
        gl.canvas.addEventListener(name, () => setTimeout(resolve), { once: true });
      });
    const frame = await frameOf(everyPass);
    const results: [string, Difference][] = [["before", await check(everyPass)]];
    for (const when of ["between draws", "during a draw"]) {
      const lost = event("webglcontextlost");
      if (when === "between draws") loser?.loseContext();
      else gl.drawElementsInstanced = () => Reflect.deleteProperty(gl, "drawElementsInstanced") && loser?.loseContext();
      renderer.draw(frame);
      await lost;
      renderer.draw(frame);
      const restored = event("webglcontextrestored");
      loser?.restoreContext();
      await restored;
      results.push([when, await check(everyPass)]);
    }
    close();
    return results;
  });
  expectAlike(t, results);
});

test("WebGL objects go with their effect's last instance, and with the renderer", async () => {
  const counts = await stage.evaluate(async ({ surface, pictures }) => {
    const fx = await (await import("fxeditor")).init();
    const { gl, renderer, close } = surface();
    const live = new Set<unknown>();
    for (const kind of ["Buffer", "Framebuffer", "Program", "Renderbuffer", "Sampler", "Shader", "Texture", "VertexArray"]) {
      const [create, remove] = [`create${kind}`, `delete${kind}`].map((name) => (Reflect.get(gl, name) as (argument: unknown) => unknown).bind(gl));
      Reflect.set(gl, `create${kind}`, (argument: unknown) => [...live.add(create?.(argument))].at(-1));
      Reflect.set(gl, `delete${kind}`, (object: unknown) => live.delete(object) && remove?.(object));
    }
    const load = (name: string) => fx.load(new TextEncoder().encode(pictures.presets.find((preset) => preset.name === name)?.effect));
    const start = async (name: string) => {
      const effect = await load(name);
      const playing = effect.play();
      playing.seek(pictures.time);
      renderer.draw(playing.frame(effect.camera ?? {}));
      return [effect, playing] as const;
    };
    const kept = await start("campfire");
    const rounds = [];
    for (let round = 0; round < 3; round++) {
      const [effect, playing] = await start("energy-shield");
      const loaded = live.size;
      effect.free();
      const stillPlaying = live.size;
      playing.free();
      rounds.push({ loaded, stillPlaying, freed: live.size });
    }
    for (const each of kept) each.free();
    const empty = live.size;
    await start("energy-shield");
    const error = gl.getError();
    renderer.dispose();
    close();
    return { rounds, empty, disposed: live.size, error };
  });
  const [first] = counts.rounds;
  assert.ok(first && first.freed < first.loaded && first.stillPlaying === first.loaded, JSON.stringify(first));
  assert.deepEqual(counts, { rounds: [first, first, first], empty: 0, disposed: 0, error: 0 });
});

test("bad arguments throw clear errors, and the renderer draws on", async (t) => {
  const { messages, difference } = await stage.evaluate(async ({ surface, pictures, fx, frameOf, Renderer }) => {
    const { gl, renderer, check, close } = surface();
    const frame = await frameOf(pictures.special.faded);
    const world = fx.createWorld();
    const stale = world.frame({});
    world.free();
    const disposed = new Renderer(gl);
    disposed.dispose();
    const messages = [
      () => new Renderer(null as never),
      renderer.draw.bind(renderer, world as never),
      renderer.draw.bind(renderer, frame, { opacity: NaN }),
      renderer.draw.bind(renderer, stale),
      disposed.draw.bind(disposed, frame),
    ].map((call) => {
      try {
        call();
        return "no error";
      } catch (error) {
        return String(error);
      }
    });
    return { messages, difference: await check(pictures.special.glowing).finally(close) };
  });
  const wanted = [/needs a WebGL 2 context/, /needs a frame/, /opacity must be/, /has been freed/, /has been disposed of/];
  for (const [i, pattern] of wanted.entries()) assert.match(messages[i] ?? "", pattern);
  expectAlike(t, [["glowing", difference]]);
});
