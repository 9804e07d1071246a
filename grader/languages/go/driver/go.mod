module handkata/driver

go 1.21
