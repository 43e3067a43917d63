package cocos

import (
	"testing"

	"howett.net/plist"

	"github.com/fxeditor/fxeditor/internal/importer/internal/designer/designertest"
)

func FuzzRead(f *testing.F) {
	f.Add(designertest.Sample(f, "fountain.plist"))
	f.Add([]byte(`<plist><dict><key>maxParticles</key><integer>2.5</integer><key>emitterType</key><true/></dict></plist>`))
	f.Add(inBinary(f, map[string]any{"maxParticles": 9, "speed": 1.5, "textureImageData": []byte("x"), "list": []int{1}}))
	f.Fuzz(func(t *testing.T, data []byte) { designertest.RefusedOrValid(t, Read, data) })
}

func inBinary(t testing.TB, value any) []byte {
	t.Helper()
	data, err := plist.Marshal(value, plist.BinaryFormat)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
