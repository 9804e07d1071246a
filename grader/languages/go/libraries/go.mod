module handkata/libraries

go 1.21

require github.com/stretchr/testify v1.12.1

require (
	github.com/stretchr/objx v0.5.3 // indirect
	go.yaml.in/yaml/v3 v3.0.5 // indirect
)
