package cocos

import (
	"reflect"
	"strings"
	"testing"

	"howett.net/plist"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/designer/designertest"
)

func TestEveryFormOfAListGivesOneEffect(t *testing.T) {
	sample := string(designertest.Sample(t, "fountain.plist"))
	want, err := Read(designertest.Source([]byte(sample)))
	if err != nil {
		t.Fatal(err)
	}
	if e := want.Effect.Emitters[0]; e.Speed != (effect.Number{Min: 100, Max: 140}) || e.Gravity.Y != effect.Constant(-60) {
		t.Errorf("speed %v, gravity %v", e.Speed, e.Gravity)
	}
	var values map[string]any
	if _, err := plist.Unmarshal([]byte(sample), &values); err != nil {
		t.Fatal(err)
	}
	values["maxParticles"], values["duration"], values["speed"] = 100, -1, float32(120)
	for name, form := range map[string]string{
		"binary":                string(inBinary(t, values)),
		"fractions in integers": strings.ReplaceAll(sample, "real>", "integer>"),
		"strings":               strings.ReplaceAll(sample, "real>", "string>"),
		"trailing junk":         sample + "\x00<<junk",
		"another encoding":      strings.Replace(sample, "UTF-8", "UTF-16", 1),
	} {
		got, err := Read(designertest.Source([]byte(form)))
		if err != nil || Detect([]byte(form)) == DetectBinary([]byte(form)) || !reflect.DeepEqual(got.Effect, want.Effect) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func TestFaultsSayWhere(t *testing.T) {
	sample := string(designertest.Sample(t, "fountain.plist"))
	for want, text := range map[string]string{
		"sample:11:1: speed":       strings.Replace(sample, ">120<", ">fast<", 1),
		"sample:11:1: cannot":      strings.Replace(sample, ">120</real>", ">120</key>", 1),
		"maxParticles: is missing": "<plist><dict><key>frames</key><dict/></dict></plist>",
		"cut short":                "bplist00",
		"too many":                 "<plist>" + strings.Repeat("<array>", 20000),
	} {
		if _, err := Read(designertest.Source([]byte(text))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}
