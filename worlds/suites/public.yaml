format: 1
name: public
version: '1'
dungeons:
- name: tier1-99a42dad-000000
  sha256: e362c1cefa38f35863ec6a5ae48a95a59af74d79d47879fe6ae6cf84547cf8b3
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1
- name: tier1-99a42dad-000001
  sha256: c89d1520f7c91f410c9e44cab369d5130403bc57a75cbbf0a001ac87afa56e7e
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/1
- name: tier1-99a42dad-000002
  sha256: 193cd7e6679ef943173a0006d858b18d7c50e08044967c9cf87b17473904526f
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/2
- name: tier1-99a42dad-000003
  sha256: 969b862e3a39f98b26f935cc39cad4fccbfab366283c42f29185773770902f6b
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/3
- name: tier1-99a42dad-000004
  sha256: 029b283ea84ac902af696ce09ff1e2ba6c656cce3539d9a70d84c8d0a8d9966d
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/4
- name: tier1-99a42dad-000005
  sha256: 1811ae3503df04243639c9147c4121095a29797686e6a255217ad4d191632087
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/5
- name: tier1-99a42dad-000006
  sha256: 9d33b70eb509bdd5475a8080edd39fe92f90bbaa74cb281244e977f1192fb2f0
  optimal: 11
  generator:
    version: 1
    tier: 1
    seed: public-1/6
- name: tier1-99a42dad-000007
  sha256: 727655003a7a458f732a2fac6e5ea6b78d5bfcc849c5e2922e199efe22d111d1
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/7
- name: tier1-99a42dad-000008
  sha256: ecd2574a3295960d6862736c90c2cb8ce504347f10fe49983b1c747f603cd799
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/8
- name: tier1-99a42dad-000009
  sha256: f7cbe9f8c645bc611e3dae503d5bfd7b5ca1d87e7943b89eec77304e7e29e7d5
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/9
- name: tier1-99a42dad-000010
  sha256: c8a3da5dddc824afe06df31a289f8e32305bb7e139911a3fb7613402c56a67d1
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/10
- name: tier1-99a42dad-000011
  sha256: e510affdda0e096b54d17eb6cfcd818ca9b26d9e23c33842b68cbac0927d938f
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/11
- name: tier1-99a42dad-000012
  sha256: 6b479b75354bde1400f17f781ac302d513fdbd066fbf7cfbeabd6a3eccbdabb5
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/12
- name: tier1-99a42dad-000013
  sha256: 0b6ea33db36a9910b6e0b85744f1ae4292443a0ad7a2feccb1b5b4da6a3ee4f1
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/13
- name: tier1-99a42dad-000014
  sha256: 47fcfc2838f9b47935663d3556fa34dcc065526e8c948bd39e693ce844651062
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/14
- name: tier1-99a42dad-000015
  sha256: 1014ac25dbbbaf13dde226fb330be19a1d5a821d996e4cde4987f70431a37c66
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/15
- name: tier1-99a42dad-000016
  sha256: a0b8fd10d23aebbda7d88baa5807c5752c19dca3478cc2bb0bcd5f8366b92589
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/16
- name: tier1-99a42dad-000017
  sha256: c8b5f9ad2ae1aa72c2fc49acba468e65cfbeaf5d8826436de54fe936865e8c8a
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/17
- name: tier1-99a42dad-000018
  sha256: 85b65e60bb18b40385968a1a6c36d434ddff0706bbe161e8e653cfd2df3b6f3c
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/18
- name: tier1-99a42dad-000019
  sha256: a6c9216b61f1cec57c6beb66fbcdcfd7fec90418d2b70b4e261f04834ea12ccd
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/19
- name: tier2-6c8f76a3-000000
  sha256: de64f5de217f6a7e98e221118bd4fade196780a35db5e098c2598d302cb817c6
  optimal: 35
  generator:
    version: 1
    tier: 2
    seed: public-1
- name: tier2-6c8f76a3-000001
  sha256: dcf9b0bc1be1fa487a0d5f5a945465174b6fb0191f90ad84c856cbcc484146a5
  optimal: 32
  generator:
    version: 1
    tier: 2
    seed: public-1/1
- name: tier2-6c8f76a3-000002
  sha256: 8d4f2ecc1a01c62e1d94a2226d74c2d1194fa1f6814a756b6388934d3c689a69
  optimal: 42
  generator:
    version: 1
    tier: 2
    seed: public-1/2
- name: tier2-6c8f76a3-000003
  sha256: 659d55d0096b634b08107c43be79f1bb9d304ee28f80b49152a07fddfbb23a25
  optimal: 37
  generator:
    version: 1
    tier: 2
    seed: public-1/3
- name: tier2-6c8f76a3-000004
  sha256: 27f36ad1d07822d865774322ff5e750cb6413a8a536fb3de31f4a6019360ebbb
  optimal: 27
  generator:
    version: 1
    tier: 2
    seed: public-1/4
- name: tier2-6c8f76a3-000005
  sha256: 138f60f2c3f4e90393a2b1f33d6c1c023e7e0d609079f6f2969a8faae4fcce87
  optimal: 40
  generator:
    version: 1
    tier: 2
    seed: public-1/5
- name: tier2-6c8f76a3-000006
  sha256: b8297a95f6954e986cf1c5ea9af2d15c34dfb6fb8d7327eb982dfdb27585992e
  optimal: 33
  generator:
    version: 1
    tier: 2
    seed: public-1/6
- name: tier2-6c8f76a3-000007
  sha256: fc107f79b9ccfa30c68cebb4794cd7461f005b9374081bb3fad4814c5fab9f82
  optimal: 26
  generator:
    version: 1
    tier: 2
    seed: public-1/7
- name: tier2-6c8f76a3-000008
  sha256: 4a07fc1c10bcde4d61e0cc379e0d304c92e6752ca806ed2a94b62ffc27883758
  optimal: 35
  generator:
    version: 1
    tier: 2
    seed: public-1/8
- name: tier2-6c8f76a3-000009
  sha256: 00a9aae3227ea6bf79cbf3a3d41b95415c9397840d24e3aa4c9a52f53d436076
  optimal: 25
  generator:
    version: 1
    tier: 2
    seed: public-1/9
- name: tier2-6c8f76a3-000010
  sha256: c87deccbb9afa36ee14484ab3c685176cd9c0d67d77ef9b80c5f3612f05a32d6
  optimal: 34
  generator:
    version: 1
    tier: 2
    seed: public-1/10
- name: tier2-6c8f76a3-000011
  sha256: a6b78461fccf4e34f67d25bb9bc0fdd8c842ed135af6ddde706195ccbdf07014
  optimal: 38
  generator:
    version: 1
    tier: 2
    seed: public-1/11
- name: tier2-6c8f76a3-000012
  sha256: 10f04b174b434edf841f3490e520c1d09048dc6ae53611982960d9d470a818de
  optimal: 32
  generator:
    version: 1
    tier: 2
    seed: public-1/12
- name: tier2-6c8f76a3-000013
  sha256: c7c7cfc5915c732dc816e0eb796132441872d7cffaf5a89f5d5cb4013fdfe0c7
  optimal: 35
  generator:
    version: 1
    tier: 2
    seed: public-1/13
- name: tier2-6c8f76a3-000014
  sha256: 3375f094a637c7507d326e8b4522378984b11fcfff6d64746fa653777f1050e4
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/14
- name: tier2-6c8f76a3-000015
  sha256: 7b5248984467fa53f31cadc2794ecaa50bb14a0fff4dc8bb446caf56ccd5b833
  optimal: 27
  generator:
    version: 1
    tier: 2
    seed: public-1/15
- name: tier2-6c8f76a3-000016
  sha256: ce1d89e9a4e27f6130409dc58f83e6f9d77e6eb8947b969de474014d00ec16d0
  optimal: 31
  generator:
    version: 1
    tier: 2
    seed: public-1/16
- name: tier2-6c8f76a3-000017
  sha256: 5e56baa690c74ba42dfd1f9006b446b1d0c06b3da46e154fa0554b53294ad927
  optimal: 42
  generator:
    version: 1
    tier: 2
    seed: public-1/17
- name: tier2-6c8f76a3-000018
  sha256: 3e7e8fc34a60c5fd8018f137ea484969b53b8df679748146c52a0e95413c058e
  optimal: 41
  generator:
    version: 1
    tier: 2
    seed: public-1/18
- name: tier2-6c8f76a3-000019
  sha256: 84c7b0b6c20b9788aec5138232baf32c675b4fe810ddbd8aff35924c6cee8e9a
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/19
- name: tier3-8589d89f-000000
  sha256: b0331f53b07b5d7c7880921d2040111ff9af519be8874ea0961b176c0bd8cc90
  optimal: 46
  generator:
    version: 1
    tier: 3
    seed: public-1
- name: tier3-8589d89f-000001
  sha256: cd8d7d91fa0216ce2c9f1b08ea1e352f5bb26f19205fdc8f8ea2bb4e14f3b3b1
  optimal: 56
  generator:
    version: 1
    tier: 3
    seed: public-1/1
- name: tier3-8589d89f-000002
  sha256: 685916ed7a44d776788abe128014672e827dbd238d7575db031cb1b6fda6a8c5
  optimal: 50
  generator:
    version: 1
    tier: 3
    seed: public-1/2
- name: tier3-8589d89f-000003
  sha256: 82c4efd6c1fdfa55619c98e3f1c62452d4eadba04964daeca0da63f48536aa2d
  optimal: 48
  generator:
    version: 1
    tier: 3
    seed: public-1/3
- name: tier3-8589d89f-000004
  sha256: 9b8db4897a77c4715aadd80bddfa032c6ac9ffd9eb4d9d188968c9cc5ce5ef3e
  optimal: 51
  generator:
    version: 1
    tier: 3
    seed: public-1/4
- name: tier3-8589d89f-000005
  sha256: 615e47b7e1d70822dcf0732c93b6d11b6f80576f7af9c5dd0e3f88cc64af3ee5
  optimal: 41
  generator:
    version: 1
    tier: 3
    seed: public-1/5
- name: tier3-8589d89f-000006
  sha256: 8d8a740ca084ab06b2264e664a495da8c9d256a246de413619701de630a29bce
  optimal: 43
  generator:
    version: 1
    tier: 3
    seed: public-1/6
- name: tier3-8589d89f-000007
  sha256: 3cd5a2b936c823ef1291249ec75344b03941c887820bc359f221f9571510078c
  optimal: 45
  generator:
    version: 1
    tier: 3
    seed: public-1/7
- name: tier3-8589d89f-000008
  sha256: e6e47164bd81d472eee09ebc8d1e276f00c75fac9ccc9c5e410e275a2d1c45a3
  optimal: 41
  generator:
    version: 1
    tier: 3
    seed: public-1/8
- name: tier3-8589d89f-000009
  sha256: f2dbe31fa2698d6bb447c45590624cbe768b76e8aee8cae26c93de8440b390dd
  optimal: 56
  generator:
    version: 1
    tier: 3
    seed: public-1/9
- name: tier3-8589d89f-000010
  sha256: b46347ead26ab959f21089f50049e87d2b5c771194aa75e54037f4cb5228c46d
  optimal: 51
  generator:
    version: 1
    tier: 3
    seed: public-1/10
- name: tier3-8589d89f-000011
  sha256: 2d4f506522c52b555311bc7144200a66c62b3a3d7dee87d054a473db06bccd08
  optimal: 41
  generator:
    version: 1
    tier: 3
    seed: public-1/11
- name: tier3-8589d89f-000012
  sha256: c3d6d27c700291adca810a17e50a1f7e9daf9ba026e4ca895411cb05b50d18e4
  optimal: 45
  generator:
    version: 1
    tier: 3
    seed: public-1/12
- name: tier3-8589d89f-000013
  sha256: 5a676313e54f41c9400a6ce7f564df251724e4bcaeb622a80fa6406c12717afa
  optimal: 48
  generator:
    version: 1
    tier: 3
    seed: public-1/13
- name: tier3-8589d89f-000014
  sha256: fd30a11310a4d1c5e09fc64577c28942d8abc6662e7599ee3afdf4c12f070d0a
  optimal: 48
  generator:
    version: 1
    tier: 3
    seed: public-1/14
- name: tier3-8589d89f-000015
  sha256: a6427bb69b57dc9b2461df3d97b0ed455328dcdc132792abb855a8baccf69234
  optimal: 59
  generator:
    version: 1
    tier: 3
    seed: public-1/15
- name: tier3-8589d89f-000016
  sha256: 626ba0b22c6ee39733051de43d846149230d352beb6cc5d3eff11d28ea30fb7e
  optimal: 46
  generator:
    version: 1
    tier: 3
    seed: public-1/16
- name: tier3-8589d89f-000017
  sha256: 2bb1a3ae5aa118e546c79151a1e4be6f3a78ab207b5b28f970851cdaf43e22dc
  optimal: 59
  generator:
    version: 1
    tier: 3
    seed: public-1/17
- name: tier3-8589d89f-000018
  sha256: 8e4cef3db042e7e5c57527b4b2771464ec4011ec5f53c9d7a4c597ac6cb80aeb
  optimal: 51
  generator:
    version: 1
    tier: 3
    seed: public-1/18
- name: tier3-8589d89f-000019
  sha256: a7188ef6c27319f5a226441843ea7d02f22a5bdfa56ffa13e3ef3f43a1c16c18
  optimal: 49
  generator:
    version: 1
    tier: 3
    seed: public-1/19
- name: tier4-388b8b2d-000000
  sha256: cdee1287916ecbb5bd5650b2510872647310f9eb48d3522f627273e66b84842c
  optimal: 98
  generator:
    version: 1
    tier: 4
    seed: public-1
- name: tier4-388b8b2d-000001
  sha256: 8fd1bb63b6f0c472740e9fb448ea1a634957674d218fd4b128a97760b4061ebe
  optimal: 99
  generator:
    version: 1
    tier: 4
    seed: public-1/1
- name: tier4-388b8b2d-000002
  sha256: f62984b123d79dbdf4ca7c17576d9cd93f90a85252a1dec31503943536e53124
  optimal: 96
  generator:
    version: 1
    tier: 4
    seed: public-1/2
- name: tier4-388b8b2d-000003
  sha256: 28d776afc5cd3abcef0339ed7d59dc04c0d73d896583ca952b1b134e571715dc
  optimal: 108
  generator:
    version: 1
    tier: 4
    seed: public-1/3
- name: tier4-388b8b2d-000004
  sha256: 9d99351fc6ecfe08eb84fe980989261c33da59f443c8fc278f0ed1d857e6025b
  optimal: 89
  generator:
    version: 1
    tier: 4
    seed: public-1/4
- name: tier4-388b8b2d-000005
  sha256: a3d45e4a3f9e640524f0269e605e11437b3055880e6826641ad31dffeba11ac1
  optimal: 85
  generator:
    version: 1
    tier: 4
    seed: public-1/5
- name: tier4-388b8b2d-000006
  sha256: 056b5eb64053a91ec6aed05c44baf64f33da6b3945bb9c01edb800e75ced34f3
  optimal: 108
  generator:
    version: 1
    tier: 4
    seed: public-1/6
- name: tier4-388b8b2d-000007
  sha256: 3d39aef95df2fb929327d993bcbf03deb93747fd9928e34d1a79300f19451a1f
  optimal: 90
  generator:
    version: 1
    tier: 4
    seed: public-1/7
- name: tier4-388b8b2d-000008
  sha256: 5a640d502bf06e9a5371a4d2cd2471a92f913cee8fbfa285c8982c4599d55b42
  optimal: 110
  generator:
    version: 1
    tier: 4
    seed: public-1/8
- name: tier4-388b8b2d-000009
  sha256: 8625b31a3023b8074f068c84ca2d5ce3b70acac774fc165d561e7957aeb9afdc
  optimal: 86
  generator:
    version: 1
    tier: 4
    seed: public-1/9
- name: tier4-388b8b2d-000010
  sha256: 94629d53e27f399eab31e1f65f4117bcbc52ee9d37c658d671c5a190e77388da
  optimal: 84
  generator:
    version: 1
    tier: 4
    seed: public-1/10
- name: tier4-388b8b2d-000011
  sha256: a2475b20d1704be08397d630b9ea9f2c191ef77af4155c9a7655de186bcaccdb
  optimal: 93
  generator:
    version: 1
    tier: 4
    seed: public-1/11
- name: tier4-388b8b2d-000012
  sha256: 4be9db78eb0b161335c31a1535d8a8ecf0da747ecc83d61555bb57705e04e167
  optimal: 91
  generator:
    version: 1
    tier: 4
    seed: public-1/12
- name: tier4-388b8b2d-000013
  sha256: dad5cfedfd4a983f6a516792fde534736ce6e314baa8437d86c91f088d23a849
  optimal: 93
  generator:
    version: 1
    tier: 4
    seed: public-1/13
- name: tier4-388b8b2d-000014
  sha256: 4830de5c540634c88c63ecd768339322873e893935e275cb85cb747384e68e4d
  optimal: 89
  generator:
    version: 1
    tier: 4
    seed: public-1/14
- name: tier4-388b8b2d-000015
  sha256: 9ebfb7a8843ff01b946a5d26abee49f0020530c3cb3bc5a527f91e83cfd2dc01
  optimal: 98
  generator:
    version: 1
    tier: 4
    seed: public-1/15
- name: tier4-388b8b2d-000016
  sha256: 430ff92f3431a552c6039d95ef154e2511f0b7b000467cab19e28ce45c3a0e2e
  optimal: 83
  generator:
    version: 1
    tier: 4
    seed: public-1/16
- name: tier4-388b8b2d-000017
  sha256: f48ee0bff865fff7525742dfbc5249acba1bc82a68fa1c1a76e77bdaa819df90
  optimal: 96
  generator:
    version: 1
    tier: 4
    seed: public-1/17
- name: tier4-388b8b2d-000018
  sha256: 2950eddde51c5d10a60ef01a6fbc7cfdf38fa4edf521ade3dbf202c0554cd017
  optimal: 92
  generator:
    version: 1
    tier: 4
    seed: public-1/18
- name: tier4-388b8b2d-000019
  sha256: cc21e376e331285d8f508c326ddddae5c407471c22e86f75241fa6720de49b49
  optimal: 94
  generator:
    version: 1
    tier: 4
    seed: public-1/19
- name: tier5-3763ea8d-000000
  sha256: f7976de76b66769b541f4898c9bdde2613af60074981e6ce5cf6e02eeac7293a
  optimal: 181
  generator:
    version: 1
    tier: 5
    seed: public-1
- name: tier5-3763ea8d-000001
  sha256: 7dd1146061ebc54e7a6e43540800a1b758bae2b46b6193f860f0edd99868b2b7
  optimal: 159
  generator:
    version: 1
    tier: 5
    seed: public-1/1
- name: tier5-3763ea8d-000002
  sha256: 5c1d2d74048bdc46cd3d5cf66349155a71ce34999cb574e2651bb0a1caaad652
  optimal: 189
  generator:
    version: 1
    tier: 5
    seed: public-1/2
- name: tier5-3763ea8d-000003
  sha256: f5bec089f337775c533090fee0f8ce94c784f74364a630c1f2f6e44ef3873639
  optimal: 182
  generator:
    version: 1
    tier: 5
    seed: public-1/3
- name: tier5-3763ea8d-000004
  sha256: 35fc394ee5459bb29c82f5b3941cfee666371a7a2c022efbe9fcdd4990caa69d
  optimal: 162
  generator:
    version: 1
    tier: 5
    seed: public-1/4
- name: tier5-3763ea8d-000005
  sha256: e4a542cd86c2e4c1618f1994a7f8f15ba05f1dcac80058a3b25f3ae95d74f5a3
  optimal: 159
  generator:
    version: 1
    tier: 5
    seed: public-1/5
- name: tier5-3763ea8d-000006
  sha256: 8f8babc5242bbf091b58dda075d4eed4098920a07fcfaa96960e1fcf17169679
  optimal: 184
  generator:
    version: 1
    tier: 5
    seed: public-1/6
- name: tier5-3763ea8d-000007
  sha256: ef5b7d6d22fc84925d6d0f52e440a57023df534a86941178414c25452670fc63
  optimal: 185
  generator:
    version: 1
    tier: 5
    seed: public-1/7
- name: tier5-3763ea8d-000008
  sha256: d334bd63cbec199ec7554d5f47109f6d7858be6283c2791f303cb3f7897358f8
  optimal: 173
  generator:
    version: 1
    tier: 5
    seed: public-1/8
- name: tier5-3763ea8d-000009
  sha256: 537d3e05a7ecca24403f356685ace0296b130b0a09a59a013d5f34fbab583de0
  optimal: 174
  generator:
    version: 1
    tier: 5
    seed: public-1/9
- name: tier5-3763ea8d-000010
  sha256: dd7b65bf869e2eefe283adacc14211333bb1bd70e29e4769eaa49435eb8368c8
  optimal: 186
  generator:
    version: 1
    tier: 5
    seed: public-1/10
- name: tier5-3763ea8d-000011
  sha256: 5d29f79c9b309e761fa6af31371afe234b399213509d1d22000134e90fe769f6
  optimal: 159
  generator:
    version: 1
    tier: 5
    seed: public-1/11
- name: tier5-3763ea8d-000012
  sha256: 5250e7c99677eec6b8a0176580f62b2b2f3b49548450c31a7ac324e66c914a37
  optimal: 167
  generator:
    version: 1
    tier: 5
    seed: public-1/12
- name: tier5-3763ea8d-000013
  sha256: 22c8e00c2b1c295cba204cee3ea3889db400189c2fe3d3b40fd2b5c3e627a5a5
  optimal: 165
  generator:
    version: 1
    tier: 5
    seed: public-1/13
- name: tier5-3763ea8d-000014
  sha256: c0d4849e55557cabe1fdaa39e86b41d487b29d0fab3938ecb00cc6ad4c0b17f9
  optimal: 174
  generator:
    version: 1
    tier: 5
    seed: public-1/14
- name: tier5-3763ea8d-000015
  sha256: a04283c029eee5648a5ddca8a5c12a05fcc2ee4f15f414929f7f4213390bdbe2
  optimal: 179
  generator:
    version: 1
    tier: 5
    seed: public-1/15
- name: tier5-3763ea8d-000016
  sha256: 1093475cd8738c7dc086c379cc63ef1ebcda1ae9e5f018304eec449205269118
  optimal: 179
  generator:
    version: 1
    tier: 5
    seed: public-1/16
- name: tier5-3763ea8d-000017
  sha256: 15cdfd9691bc9cd4af876a37bc4c8320fae9a7b919877aa51885ac79522be3e4
  optimal: 172
  generator:
    version: 1
    tier: 5
    seed: public-1/17
- name: tier5-3763ea8d-000018
  sha256: c955a58b9e6fa59bab07385a621a715c9120435662b147067b9c1bffac78e2fc
  optimal: 199
  generator:
    version: 1
    tier: 5
    seed: public-1/18
- name: tier5-3763ea8d-000019
  sha256: af346594ec15c47b6b58732d967d1dfb4a240be0a42e347cc97bf7d090a9d1dc
  optimal: 169
  generator:
    version: 1
    tier: 5
    seed: public-1/19
