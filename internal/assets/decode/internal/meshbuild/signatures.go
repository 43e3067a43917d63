package meshbuild

// The first bytes of binary mesh files, for telling them apart without linking their readers.
const (
	GLBSignature = "glTF"
	FBXSignature = "Kaydara FBX Binary"
)
