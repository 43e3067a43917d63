package unity

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

func FuzzPrefab(f *testing.F) {
	f.Add(torch, torch)
	f.Add(ut.Header+ut.Instance(900, 0, "base.prefab", overrides(
		ut.Change("base.prefab", 22, "EmissionModule.m_Bursts.Array.size", "2"), ut.Change("base.prefab", 22, burstCount, "3"))...), torch)
	f.Fuzz(func(_ *testing.T, prefab, base string) { _, _ = projectFiles{"base.prefab": base}.try(prefab) })
}

func FuzzMaterial(f *testing.F) {
	const shader = `Properties { _MainTex ("", 2D) = "" {} } Blend One [_DstBlend] Cull Off`
	const meta = "TextureImporter: {alphaUsage: 2, textureShape: 8, flipbookRows: 2, flipbookColumns: 2}"
	properties := []string{ut.Texture("_MainTex", "a.png"), ut.Texture("_BaseMap3D", "a.png"), "_BaseMapMode: 2", "_Mode: 3", "_TintColor: {r: 2, g: 1, b: 1, a: 1}"}
	for _, ref := range []string{ut.Builtin(207), ut.Builtin(211), urpUnlit, ut.Ref("x.shader", 1), "{fileID: 1, guid: " + novaUnlit + "}"} {
		f.Add(ut.Material(ref, "_EMISSION", properties...), shader, meta)
	}
	picture := string(drafttest.PNG(f, 4, 4, 100))
	f.Fuzz(func(_ *testing.T, material, shader, meta string) {
		readShaderGraph(shader)
		files := projectFiles{"look.mat": material, "x.shader": shader, "a.png": picture, "a.png.meta": meta}
		_, _ = files.try(ut.Prefab("fx", ut.Ref("look.mat", ut.MaterialID)))
	})
}

func FuzzMeshAsset(f *testing.F) {
	f.Add(meshAsset())
	f.Fuzz(func(_ *testing.T, asset string) {
		_, _ = projectFiles{"a.asset": asset}.try(ut.Prefab("fx", dotMaterial, "m_RenderMode: 4", "m_Mesh: "+ut.Ref("a.asset", 4300000)))
	})
}
