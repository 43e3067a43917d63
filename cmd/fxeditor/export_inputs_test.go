package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func TestExportFlagsLieOverASavedExportsInputs(t *testing.T) {
	inProject(t)
	saved := steered + "exports: [{name: hit, inputs: {set: {size: 4, team: '#0000ff'}, triggers: [{name: impact, time: 0.1}]}}]\n"
	if err := os.WriteFile("bolt.fx.yaml", []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	sheet := func(flags string) []byte {
		return exported(t, "bolt.fx.yaml -o out.png --size 32x8 --fps 4 --to 1 "+flags, "out.png")
	}
	if !bytes.Equal(sheet("--saved hit"), sheet("--set size=4 --set team=0000ff --trigger impact@0.1")) {
		t.Error("the saved inputs differ from the same flags")
	}
	changed := sheet("--saved hit --set size=2 --trigger impact@0.6 --release 0.3")
	if !bytes.Equal(changed, sheet("--set size=2 --set team=0000ff --trigger impact@0.6 --release 0.3")) || bytes.Equal(changed, sheet("--saved hit")) {
		t.Error("the flags do not replace the saved inputs")
	}
}

func TestCheckKeepsToTheGivenInputs(t *testing.T) {
	inProject(t)
	const text = "version: 1\nparameters: [{name: many, value: 2, max: 50}]\nemitters: [{name: a, bursts: [{count: {param: many}, trigger: hit}]}]\n"
	if err := os.WriteFile("a.fx.yaml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]string{"": `"most":50,`, "--set many=7": `"most":7,`, "--set many=7 --trigger hit@0 --trigger hit@0.5": `"most":14,`} {
		if report := strings.Join(strings.Fields(output(t, "check a.fx.yaml --json "+flags)), ""); !strings.Contains(report, want) {
			t.Errorf("%q gives %s", flags, report)
		}
	}
}
