format: 1
name: ladder
version: '1'
dungeons:
- name: procession1-cf71d870-000000
  sha256: 42ccb9864cb24bb1384421ce6b90a9fabfbadfc6d2521186143750ad7a396b13
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 1
    seed: ladder-1
- name: procession1-cf71d870-000001
  sha256: 4d2cc873efcb4e3e0099e6148c273deaeca1de2d3aebae3557734f14b6468eaa
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 1
    seed: ladder-1/1
- name: procession1-cf71d870-000002
  sha256: a1c458de4132123d0f9be472b2ee00c94656574bbe8ba28e295fce2447fb2fb7
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 1
    seed: ladder-1/2
- name: procession2-775e3d10-000000
  sha256: 05734146a6c0dc33c2a040f5583ea4b53dbe70b6a7b806c5d225f1e95bc804e8
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 2
    seed: ladder-1
- name: procession2-775e3d10-000001
  sha256: 05ef7e08f26f682b2804eb461493d59741f314aec2d74de0302520133d7bea46
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 2
    seed: ladder-1/1
- name: procession2-775e3d10-000002
  sha256: 2f6ea634aae2fad5fc28ae7ac0a0fc5beb431ee3eedee1f12f7086aada2c6d99
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 2
    seed: ladder-1/2
- name: procession3-0d9c7b5f-000000
  sha256: cfbee8030259718739461fc8c8342a37c13fe700e702394cd81219402cc7b5d1
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 3
    seed: ladder-1
- name: procession3-0d9c7b5f-000001
  sha256: 74dee79b3898be2609424de98f3608634ac63b9d619840798a9239641aadf24c
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 3
    seed: ladder-1/1
- name: procession3-0d9c7b5f-000002
  sha256: f662ef809b38b354448a81cb671f1035aa24f1486bf1a3c2cf343c127e066a19
  optimal: 10
  generator:
    version: 1
    law: procession
    level: 3
    seed: ladder-1/2
- name: procession4-88c052d0-000000
  sha256: dfe3d4fa212f1973e2cf772691423a1dc8f663bd9f26dd462e01ea65925d0ebe
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 4
    seed: ladder-1
- name: procession4-88c052d0-000001
  sha256: 4aabdb99ba8fe1ca64ca0f9520a1a6b137870e2a04ae12a02cfd7ef148258682
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 4
    seed: ladder-1/1
- name: procession4-88c052d0-000002
  sha256: 93e0752cef598594aa417a97d8132136402b43289860718a6f87e458fd078ea1
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 4
    seed: ladder-1/2
- name: procession5-a2e31fbd-000000
  sha256: ec05118f5423ed1cdef7e84ca494c53e123f6efbb1b585b7912d0b6cf769d615
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 5
    seed: ladder-1
- name: procession5-a2e31fbd-000001
  sha256: bbbf8a8342adbbd6a4704815350e2023f09b75cd463bdb4c6699689d841e976a
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 5
    seed: ladder-1/1
- name: procession5-a2e31fbd-000002
  sha256: 92378748afb41cb52b8b5d33f89db152bb4734486108e42d06a68f8a2a65ab92
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 5
    seed: ladder-1/2
- name: procession6-e08eb224-000000
  sha256: 3e62eb3401580e841b09bc391666ac02609c6c42fbf1c17601ecc11bbf736894
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 6
    seed: ladder-1
- name: procession6-e08eb224-000001
  sha256: e7c8dd5203af971d4bc0a6dc2e1ff0bac4ce49182419fe119e2c38f69151f5c8
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 6
    seed: ladder-1/1
- name: procession6-e08eb224-000002
  sha256: 4b338adbdc4142da6d5ab26fc03a97ab3935ca2462ea7f4c1b86d31433bc5cb2
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 6
    seed: ladder-1/2
- name: procession7-22490ebc-000000
  sha256: a0dc8312090f6a1007777121e9e11ace84623276acb724a08f11394948f2aa27
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 7
    seed: ladder-1
- name: procession7-22490ebc-000001
  sha256: cf6b78b161ee8c9b26dc2477ed801cc8f55c1fa45d08e6b4833ac987b47895e9
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 7
    seed: ladder-1/1
- name: procession7-22490ebc-000002
  sha256: db08f75f96da2f884902da548737431b06e4e0266d031159497cd71493360673
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 7
    seed: ladder-1/2
- name: procession8-91ae3ff5-000000
  sha256: cb86636e32e3962e826ebc6b5a2a8659ecaa340ccc7015d6f1748c8bb6279ad6
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 8
    seed: ladder-1
- name: procession8-91ae3ff5-000001
  sha256: 5826dcab1d972b6f59cf24e74635490cab003793bf602fc386cf9fd5874b2933
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 8
    seed: ladder-1/1
- name: procession8-91ae3ff5-000002
  sha256: 424724bf67ec5690577f1d26bc3e238f24e34f4356c1462a300337924cd5d257
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 8
    seed: ladder-1/2
- name: procession9-ef07388a-000000
  sha256: 2df2864cf0df6667bd6c786191064a896c4e5cece8bf0cc3567e4f41cc7c17dc
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 9
    seed: ladder-1
- name: procession9-ef07388a-000001
  sha256: 4c5f7b993d6e1188f5d1c287455232960beab27457d347d111c39bd45ddd1121
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 9
    seed: ladder-1/1
- name: procession9-ef07388a-000002
  sha256: f653672318021afb02d8bf19513a06254fc414d2fe945476209b1dbe5b13d92a
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 9
    seed: ladder-1/2
- name: procession10-3a8e40cc-000000
  sha256: 156a0cdc0285eef5c5ecb2e4fad2013837abaaa4975edb984ae4f3e44228db18
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 10
    seed: ladder-1
- name: procession10-3a8e40cc-000001
  sha256: e5a256591d1f9ce68c2f34133336312954b0603d5cacdd4ad83c6e097ad8026c
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 10
    seed: ladder-1/1
- name: procession10-3a8e40cc-000002
  sha256: 6cd83f2852268aafb93b7d3b2137021277b995779beda376ec57f76c1549a881
  optimal: 12
  generator:
    version: 1
    law: procession
    level: 10
    seed: ladder-1/2
- name: clockwork1-0dd2db96-000000
  sha256: 720a18c3f201623a467b70073b21ef4c69e97c3962c718600afc4543af84245d
  optimal: 4
  generator:
    version: 1
    law: clockwork
    level: 1
    seed: ladder-1
- name: clockwork1-0dd2db96-000001
  sha256: 519822b77f84917e833e7b7011ce622831752d3bfa65edcd6f5b495515172d3e
  optimal: 4
  generator:
    version: 1
    law: clockwork
    level: 1
    seed: ladder-1/1
- name: clockwork1-0dd2db96-000002
  sha256: 3acf6bbe9dcfb990f07d6134368652378d7b2d2716de292a0162153844efe8b8
  optimal: 4
  generator:
    version: 1
    law: clockwork
    level: 1
    seed: ladder-1/2
- name: clockwork2-b7f3323f-000000
  sha256: fbbe7a0500e611832a18bbdb6a7c6e0aa44824abfd2e5ba8206d2a62c90cc707
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 2
    seed: ladder-1
- name: clockwork2-b7f3323f-000001
  sha256: 1f450c04fb9189e43b9efe4d891cf7dd6649f8abc852650351c0f73c48ed0a90
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 2
    seed: ladder-1/1
- name: clockwork2-b7f3323f-000002
  sha256: c1fee7827386fcc899a977167f7003cbc57ed78af695d4631c1d03e6423ed459
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 2
    seed: ladder-1/2
- name: clockwork3-d89106b0-000000
  sha256: 1955c4b6a278002e09fc5cad2123a93eb9be6ceb04a88068b5c7b8f03dd5f8df
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 3
    seed: ladder-1
- name: clockwork3-d89106b0-000001
  sha256: 395ae3b93614b8bb1ec5588428c86108131a5e73c33f55244a9aa7a937b9f06b
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 3
    seed: ladder-1/1
- name: clockwork3-d89106b0-000002
  sha256: 5bcd88725549e58e021abe108394370170e92a963c6fa134126960a9cdc1af5f
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 3
    seed: ladder-1/2
- name: clockwork4-8f6ad368-000000
  sha256: e61ce14886a5f87b7c8ccd37d9b06fafb140253e41518cdbb9d24ed1e4dd8aef
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 4
    seed: ladder-1
- name: clockwork4-8f6ad368-000001
  sha256: 83f46b1fb0f80c2bfbea1f32f576c0cc304b31461f0bfd424f90002013127253
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 4
    seed: ladder-1/1
- name: clockwork4-8f6ad368-000002
  sha256: 57aa79fa27c7e938c5473d41932eea931296c71f63808d8124e5a813c4db07a2
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 4
    seed: ladder-1/2
- name: clockwork5-b8484ca8-000000
  sha256: c054b32a9cf140229433e22c46a09b6025d2ddef37a2b039660884f8809698c5
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 5
    seed: ladder-1
- name: clockwork5-b8484ca8-000001
  sha256: 1063ef216ad095e76e3a526b35eaef729ff365011cc51dd513fbdba6755a351a
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 5
    seed: ladder-1/1
- name: clockwork5-b8484ca8-000002
  sha256: cc9c0acf05a31ba892356e8b1ee78222383afce6f73f408dadf32a1662324176
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 5
    seed: ladder-1/2
- name: clockwork6-6c0d67f0-000000
  sha256: f45101ed60799ee62518da474b3baebe6f0187b85d070a7eaaa690a9edac273d
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 6
    seed: ladder-1
- name: clockwork6-6c0d67f0-000001
  sha256: f43285f68b3a189b06b8246901768348ae9918023f098de258709d58a005d966
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 6
    seed: ladder-1/1
- name: clockwork6-6c0d67f0-000002
  sha256: 568a3899930e5319ae168b5832987fc56768cf33e78333845207c383d8c253df
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 6
    seed: ladder-1/2
- name: clockwork7-25b35e7a-000000
  sha256: 37ad5438f6b7794ae63963a7a67fc38d05cd2ca438406e319bc9b67a212f5807
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 7
    seed: ladder-1
- name: clockwork7-25b35e7a-000001
  sha256: b55587343c10ed9ae8eb799028047c2923e4a3895d9b9ac52a927e7c9ac75936
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 7
    seed: ladder-1/1
- name: clockwork7-25b35e7a-000002
  sha256: e98a4727f61285e53fbc8edc4df0c08cfa5570ea80dc601d22d55723cb3fe7d0
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 7
    seed: ladder-1/2
- name: clockwork8-591a6f29-000000
  sha256: 59ee8e65003b8a1d81291b5f5c1789b3bd47d1a326ee7cf6318f8ad85abed8b6
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 8
    seed: ladder-1
- name: clockwork8-591a6f29-000001
  sha256: 2c62002aec922165ae38e79ce6ee461e3e2b96757c624d44369100c7a8e2a3d4
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 8
    seed: ladder-1/1
- name: clockwork8-591a6f29-000002
  sha256: c6566779fcf2e289f7097fddd06ea2571c4340fcae40e4786005f136588d5179
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 8
    seed: ladder-1/2
- name: clockwork9-30e3bb87-000000
  sha256: acbb97dcb57b2abecc4c2cd18877843a0ce56960fba36cfd305c67884937b168
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 9
    seed: ladder-1
- name: clockwork9-30e3bb87-000001
  sha256: 5c6a1b9ce4fdc0cd26349ad04fb3e77ec8b671c233b1761ca5ce5ac854d4406b
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 9
    seed: ladder-1/1
- name: clockwork9-30e3bb87-000002
  sha256: 5f1bcd42412197d6a458b2e6d185bb923a03576ad8b2a227fff6b2a3c500ae56
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 9
    seed: ladder-1/2
- name: clockwork10-e004b7a0-000000
  sha256: 8b4a4760fe65938ca5bac9cb0c4398af0168bd432646f5bf6da41e85d512a76f
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 10
    seed: ladder-1
- name: clockwork10-e004b7a0-000001
  sha256: f2840f1a2b382abcb8939cbcef6770de77d64188528575d78e2a611e409863d7
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 10
    seed: ladder-1/1
- name: clockwork10-e004b7a0-000002
  sha256: 6c4369a60bfa5f1c5e53615650ef45df8c08f670f9386b54a2357e2391899539
  optimal: 3
  generator:
    version: 1
    law: clockwork
    level: 10
    seed: ladder-1/2
