package limitcases

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

const effectName, bundleName = "a.fx.yaml", "a.fxpack"

type files map[string][]byte

// An overLimit is a command that is just over a limit, with what its refusal must say.
type overLimit struct {
	name, command string
	files         func() files
	words         []string
}

const (
	checkEffect = "check " + effectName
	checkBundle = "check " + bundleName
)

func allOverLimit() (all []overLimit) {
	for _, e := range effectEdges {
		all = append(all, overLimit{e.name, checkEffect, effectWith(func() string { return e.file(e.limit + 1) }), e.words()})
	}
	for _, e := range linkEdges {
		all = append(all, overLimit{e.name, "check " + firstLinked, texts(func() map[string]string { return e.files(e.limit + 1) }), e.words()})
	}
	for _, c := range badLinks {
		all = append(all, overLimit{c.name, "check " + firstLinked, texts(c.files), []string{c.says}})
	}
	return append(all, otherOverLimit...)
}

func texts(byName func() map[string]string) func() files {
	return func() files {
		all := files{}
		for name, text := range byName() {
			all[name] = []byte(text)
		}
		return all
	}
}

func effectWith(text func() string) func() files {
	return func() files { return files{effectName: []byte(text())} }
}

func plain(settings string) func() files {
	return effectWith(func() string { return inEffect(settings) })
}

// naming gives an effect with an emitter for each of count copies of a file.
func naming(count int, setting, ending string, content func() []byte) func() files {
	return func() files {
		data := content()
		all := files{effectName: []byte(inEffect("emitters: " + list(count, "{name: e#, "+strings.Replace(setting, "@", "f#"+ending, 1)+"}")))}
		for i := range count {
			all[fmt.Sprint("f", i, ending)] = data
		}
		return all
	}
}

func textures(count int, content func() []byte) func() files {
	return naming(count, "texture: @", ".png", content)
}

func meshes(count int, text func() string) func() files {
	return naming(count, "render: {mode: mesh, mesh: @}", ".obj", func() []byte { return []byte(text()) })
}

// gltf gives a file with a list of count empty objects.
func gltf(key string, count int) func() files {
	return naming(1, "render: {mode: mesh, mesh: @}", ".gltf", func() []byte {
		return fmt.Appendf(nil, `{"asset": {"version": "2.0"}, %q: [%s{}]}`, key, strings.Repeat("{},", count-1))
	})
}

// fbx gives a text file whose objects are some text repeated, and what follows it.
func fbx(start, each string, count int, end string) func() files {
	return naming(1, "render: {mode: mesh, mesh: @}", ".fbx", func() []byte {
		return []byte("; FBX\nObjects: {" + start + strings.Repeat(each, count) + end + "}")
	})
}

func imageOf(ending, content string) func() files {
	return naming(1, "texture: @", ending, func() []byte { return []byte(content) })
}

// picture gives a PNG, with zeros after it up to a size.
func picture(width, height, size int) func() []byte {
	return func() []byte {
		var file bytes.Buffer
		_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))) // A buffer takes it.
		return append(file.Bytes(), make([]byte, max(size-file.Len(), 0))...)
	}
}

// bundle zips an effect with count entries of a size, in whose name # stands for the number.
func bundle(count int, name string, size int, method uint16) func() files {
	return func() files {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		add := func(name string, data []byte) {
			// Writing to a buffer cannot fail.
			entry, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method})
			_, _ = entry.Write(data)
		}
		add("effect.fx.yaml", []byte(head))
		for i := range count {
			add(strings.Replace(name, "#", strconv.Itoa(i), 1), make([]byte, size))
		}
		_ = archive.Close()
		return files{bundleName: file.Bytes()}
	}
}

func says(format string, values ...any) []string { return []string{fmt.Sprintf(format, values...)} }

const (
	triangle  = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
	streaming = "loop: true\nemitters: [{name: a, rate: 5}]"
	exportTo  = "export " + effectName + " -o "
)

var otherOverLimit = []overLimit{
	{"work of a second", checkEffect, plain("fixedTimeStep: 1/1000\nemitters: [{name: a, capacity: 4e6, rate: 4e6}]"), says("the limit is %d", int64(limits.PlayWork))},
	{"work of a prewarm", checkEffect, plain("prewarm: 60\nemitters: [{name: a, capacity: 1e6, rate: 1e6}]"), says("the limit is %d", int64(limits.PlayWork))},

	{"texture side", checkEffect, textures(1, picture(limits.TextureSide+1, limits.TextureSide, 0)), says("%d", limits.TextureSide)},
	{"TGA side", checkEffect, imageOf(".tga", "\x00\x00\x03"+strings.Repeat("\x00", 9)+"\x01\x20\x01\x20\x08\x00"), says("%d a side", limits.TextureSide)},
	{"PSD side", checkEffect, imageOf(".psd", "8BPS\x00\x01\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x20\x01\x00\x00\x20\x01\x00\x08\x00\x01"+strings.Repeat("\x00", 14)), says("%d a side", limits.TextureSide)},
	{"texture file", checkEffect, textures(1, picture(1, 1, limits.TextureBytes+1)), says("%d MB", limits.TextureBytes>>20)},
	{"pixels in all", checkEffect, textures(4, picture(5001, limits.EffectPixels/20_000, 0)), says("%d million", limits.EffectPixels/1_000_000)},
	{"files in all", checkEffect, textures(2, picture(1, 1, limits.EffectAssetBytes/2+1)), says("%d MB", limits.EffectAssetBytes>>20)},
	{"mesh file", checkEffect, meshes(1, repeated("", limits.MeshBytes+1, "\n", "", "")), says("%d MB", limits.MeshBytes>>20)},
	{"mesh triangles", checkEffect, meshes(1, repeated(triangle, limits.MeshTriangles+1, "f 1 2 3\n", "", "")), says("%d", limits.MeshTriangles)},
	{"mesh points", checkEffect, meshes(1, repeated("", limits.MeshPoints+1, "v 0 0 0\n", "", "f 1 2 3\n")), says("%d", limits.MeshPoints)},
	{"face corners", checkEffect, meshes(1, repeated(triangle+"f", limits.FaceCorners+1, " 1", "", "")), says("%d", limits.FaceCorners)},
	{"glTF values", checkEffect, gltf("nodes", limits.MeshRecords/2), says("%d values", limits.MeshRecords)},
	{"glTF nodes", checkEffect, gltf("nodes", limits.MeshNodes+1), says("%d objects", limits.MeshNodes)},
	{"glTF buffers", checkEffect, gltf("buffers", limits.GLTFBuffers+1), says("%d buffers", limits.GLTFBuffers)},
	{"FBX records", checkEffect, fbx("", "a:\n", limits.MeshRecords, ""), says("%d records", limits.MeshRecords)},
	{"FBX depth", checkEffect, fbx("", "a: {", limits.FBXDepth, ""), says("%d deep", limits.FBXDepth)},
	{"FBX models", checkEffect, fbx("", "Model:\n", limits.MeshNodes+1, ""), says("%d objects", limits.MeshNodes)},
	{"FBX numbers", checkEffect, fbx(`Model: "a", "Mesh" {Vertices: `, "0,", limits.FBXNumbers+1, "}"), says("%d million", limits.FBXNumbers/1_000_000)},
	{"triangles in all", checkEffect, meshes(6, repeated(triangle, limits.EffectTriangles/6+1, "f 1 2 3\n", "", "")), says("%d", limits.EffectTriangles)},

	{"bundle packed", checkBundle, bundle(1, "f#", limits.BundleBytes, zip.Store), says("%d MB", limits.BundleBytes>>20)},
	{"bundle unpacked", checkBundle, bundle(4, "f#", limits.BundleBytes/4, zip.Deflate), says("%d MB", limits.BundleBytes>>20)},
	{"bundle entries", checkBundle, bundle(limits.BundleEntries, "f#", 0, zip.Store), says("%d entries", limits.BundleEntries)},
	{"bundle entry name", checkBundle, bundle(1, strings.Repeat("n", limits.BundleNameBytes+1), 0, zip.Store), says("%d bytes", limits.BundleNameBytes)},

	{"picture side", "render " + effectName + fmt.Sprintf(" --time 1 -o a.png --size %dx1", limits.FrameSide+1), plain(streaming), says("%d", limits.FrameSide)},
	{"export frames", exportTo + fmt.Sprintf("a.gif --size 8x8 --fps 50 --to %g", (limits.ExportFrames+1)/50.0), plain(streaming), says("%d frames", limits.ExportFrames)},
	{"export end", exportTo + fmt.Sprintf("a.gif --fps 1 --to %d", limits.ExportSeconds+1), plain(streaming), says("%d s", limits.ExportSeconds)},
	{"Godot values", "import a.tscn -o b.fx.yaml", func() files {
		return files{"a.tscn": append([]byte("[gd_scene format=2]"), bytes.Repeat([]byte("[a]"), limits.ImportValues)...)}
	}, says("%d values", limits.ImportValues)},
	{"Unity values", "import a.prefab -o b.fx.yaml", func() files {
		return files{"a.prefab": append([]byte("%YAML 1.1\n--- !u!1 &1\nGameObject:\n  a: ["), bytes.Repeat([]byte("0,"), limits.UnityValues)...)}
	}, says("%d values", limits.UnityValues)},
	{"libGDX lines", "import a.p -o b.fx.yaml", func() files {
		return files{"a.p": append([]byte("a\n- Delay -\nactive: false"), bytes.Repeat([]byte("\n"), limits.ImportValues)...)}
	}, says("%d lines", limits.ImportValues)},
	{"PixiJS size", "import a.json -o b.fx.yaml", func() files {
		return files{"a.json": append([]byte(`{"lifetime": {}, "behaviors": [], "frequency": 1}`), bytes.Repeat([]byte(" "), limits.ImportJSONBytes)...)}
	}, says("%d MB", limits.ImportJSONBytes>>20)},
	{"Starling values", "import a.pex -o b.fx.yaml", func() files {
		return files{"a.pex": append([]byte("<particleEmitterConfig>"), bytes.Repeat([]byte(`<a b="1"/>`), limits.ImportSettings)...)}
	}, says("%d values", limits.ImportSettings)},
	{"import size", "import a.pex -o b.fx.yaml", func() files {
		return files{"a.pex": append([]byte("<particleEmitterConfig>"), bytes.Repeat([]byte(" "), limits.ImportBytes)...)}
	}, says("%d MB", limits.ImportBytes>>20)},
}
