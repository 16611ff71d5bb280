foreach openssh : ['system', 'current']
  test(
    'host-' + openssh,
    find_program('sandbox.sh'),
    args: [openssh, carom, carom_host, example_drop_in, bin_dir],
    suite: 'host',
    timeout: 300,
  )
endforeach
