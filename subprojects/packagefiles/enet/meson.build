project('enet', 'c', version: '1.3.18')

# Linux, macOS and the BSDs have all of these. Windows needs none.
features = []
foreach name : ['FCNTL', 'POLL', 'GETADDRINFO', 'GETNAMEINFO', 'INET_PTON', 'INET_NTOP', 'MSGHDR_FLAGS', 'SOCKLEN_T']
  features += f'-DHAS_@name@=1'
endforeach

sockets = []
foreach name : host_machine.system() == 'windows' ? ['ws2_32', 'winmm'] : []
  sockets += meson.get_compiler('c').find_library(name)
endforeach

headers = include_directories('include')
enet = static_library('enet',
  'callbacks.c', 'compress.c', 'host.c', 'list.c', 'packet.c', 'peer.c', 'protocol.c', 'unix.c', 'win32.c',
  c_args: features,
  include_directories: headers,
  override_options: ['c_std=none', 'warning_level=0', 'werror=false'],
)
enet_dep = declare_dependency(link_with: enet, include_directories: headers, dependencies: sockets)
