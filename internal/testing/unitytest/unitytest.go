// Package unitytest writes small Unity files and packages for tests.
package unitytest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// Header starts every text file of Unity's.
const Header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"

// GUID gives the one that a file of this name has.
func GUID(name string) string {
	sum := sha256.Sum256([]byte(name))
	return hex.EncodeToString(sum[:16])
}

// Ref gives a reference to an object of a file.
func Ref(name string, id int64) string {
	return fmt.Sprintf("{fileID: %d, guid: %s, type: 3}", id, GUID(name))
}

// Builtin gives a reference to one of Unity's own resources.
func Builtin(id int) string {
	return fmt.Sprintf("{fileID: %d, guid: 0000000000000000f000000000000000, type: 0}", id)
}

// Object gives a document, with a field on each line.
func Object(class int, id int64, typeName string, fields ...string) string {
	return fmt.Sprintf("--- !u!%d &%d\n%s:\n  %s\n", class, id, typeName, strings.Join(fields, "\n  "))
}

// GameObject gives one with its Transform, whose ID is one more. father is that of another GameObject, or 0.
func GameObject(id, father int64, name string, transform ...string) string {
	if father != 0 {
		father++
	}
	own := []string{fmt.Sprintf("m_GameObject: {fileID: %d}", id), fmt.Sprintf("m_Father: {fileID: %d}", father)}
	return Object(1, id, "GameObject", "m_Name: "+name, "m_IsActive: 1") + Object(4, id+1, "Transform", append(own, transform...)...)
}

// System gives a GameObject's ParticleSystem, whose ID is two more, and its renderer, whose ID is three more.
// It has one burst of 7 white particles that stand still for 2 s.
func System(owner int64, material string, renderer ...string) string {
	of := fmt.Sprintf("m_GameObject: {fileID: %d}", owner)
	return Object(198, owner+2, "ParticleSystem", of, "serializedVersion: 8", "lengthInSec: 1", "simulationSpeed: 1", "looping: 0", "moveWithTransform: 0",
		"InitialModule:", "  enabled: 1", "  maxNumParticles: 1000", "  startLifetime: {minMaxState: 0, scalar: 2, minScalar: 2}",
		"  startSpeed: {minMaxState: 0, scalar: 0, minScalar: 0}", "  startSize: {minMaxState: 0, scalar: 1, minScalar: 1}",
		"  startColor: {minMaxState: 0, maxColor: {r: 1, g: 1, b: 1, a: 1}}",
		"EmissionModule:", "  enabled: 1", "  rateOverTime: {minMaxState: 0, scalar: 0, minScalar: 0}", "  m_BurstCount: 1", "  m_Bursts:",
		"  - {time: 0, countCurve: {minMaxState: 0, scalar: 7, minScalar: 7}, cycleCount: 1, repeatInterval: 0.01, probability: 1}") +
		Object(199, owner+3, "ParticleSystemRenderer", append([]string{of, "m_Enabled: 1", "m_Materials:", "- " + material}, renderer...)...)
}

// Prefab gives a file of one system, whose GameObject has the ID 10.
func Prefab(name, material string, renderer ...string) string {
	return Header + GameObject(10, 0, name) + System(10, material, renderer...)
}

// Instance gives one of a nested prefab, below a GameObject or, with 0, as a variant. changes are further
// fields of its m_Modification.
func Instance(id, father int64, source string, changes ...string) string {
	if father != 0 {
		father++
	}
	return Object(1001, id, "PrefabInstance", "m_SourcePrefab: "+Ref(source, 100100000), "m_Modification:",
		fmt.Sprintf("  m_TransformParent: {fileID: %d}", father), "  "+strings.Join(changes, "\n    "))
}

// Change gives an item of m_Modifications. A value in braces is a reference.
func Change(source string, target int64, path, value string) string {
	reference := "{fileID: 0}"
	if strings.HasPrefix(value, "{") {
		reference = value
		value = ""
	}
	return fmt.Sprintf("- target: %s\n      propertyPath: %s\n      value: %s\n      objectReference: %s", Ref(source, target), path, value, reference)
}

// MaterialID is that of the one in a .mat.
const MaterialID = 2100000

// Material gives a .mat. Each property is "NAME: value", and is a texture, a colour or a number by its look.
func Material(shader, keywords string, properties ...string) string {
	var textures, colors, numbers []string
	for _, property := range properties {
		switch item := "  - " + property; {
		case strings.Contains(property, "m_Texture"):
			textures = append(textures, item)
		case strings.Contains(property, "{"):
			colors = append(colors, item)
		default:
			numbers = append(numbers, item)
		}
	}
	return Header + Object(21, MaterialID, "Material", slices.Concat(
		[]string{"m_Name: look", "m_Shader: " + shader, "m_ShaderKeywords: " + keywords, "m_SavedProperties:", "  m_TexEnvs:"},
		textures, []string{"  m_Floats:"}, numbers, []string{"  m_Colors:"}, colors)...)
}

// Texture gives a material's property that names a file.
func Texture(property, name string) string {
	return property + ": {m_Texture: " + Ref(name, 2800000) + "}"
}

// Meta gives the start of a file's .meta.
func Meta(name string) string { return "fileFormatVersion: 2\nguid: " + GUID(name) + "\n" }

// Package gives a .unitypackage of files by their paths, each with the guid of its whole path.
func Package(t testing.TB, files map[string]string) []byte {
	t.Helper()
	var file bytes.Buffer
	packed := gzip.NewWriter(&file)
	archive := tar.NewWriter(packed)
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		for _, entry := range [][2]string{{"asset", files[name]}, {"asset.meta", Meta(name)}, {"pathname", name + "\n00"}} {
			check(archive.WriteHeader(&tar.Header{Name: "./" + GUID(name) + "/" + entry[0], Size: int64(len(entry[1]))}))
			_, err := archive.Write([]byte(entry[1]))
			check(err)
		}
	}
	check(archive.Close())
	check(packed.Close())
	return file.Bytes()
}

// Binary is the start of a binary save of Unity 2019, with the name of the type that it holds.
const Binary = "\x00\x00\x10\x00\x00\x00\x20\x00\x00\x00\x00\x15\x00\x00\x11\x00\x00\x00\x00\x002019.4.1f1\x00\xfe\xff\xff\xff\x01\x03\x00\x00\x00\xc6\x00\x00\x00\x00\xff\xff\x00\x00ParticleSystem\x00"

// LFSPointer stands for a file that has not been fetched.
const LFSPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:0123\nsize 12345\n"
