format: 1
name: public
version: '1'
dungeons:
- name: tier1-99a42dad-000000
  sha256: ea25378f81ac90e0dc860a72159806d35c125ce0e6cbcd541c80b3e2464ecc37
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1
- name: tier1-99a42dad-000001
  sha256: f111f1f8e000da939b19eee60d6d7cc0d1250a1f4986aa5e0310d7c22698fbb8
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/1
- name: tier1-99a42dad-000002
  sha256: a112a2bdd9253899ae9625b26c0a1df7a1733341c09de5775cfcfc3999aa1536
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/2
- name: tier1-99a42dad-000003
  sha256: a8b5f924b77c7d2c3815c6a8ab0923be7c092b6b546730a635fe1b88cf47c725
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/3
- name: tier1-99a42dad-000004
  sha256: f6003fd348d89834ee443fb7334fa5e4707a9f204464fbdc7a2fce27874ea6e6
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/4
- name: tier1-99a42dad-000005
  sha256: 2829ad74e70d87c06859bdbab9570c7e1f60245eff8f6e3b44030fbd7dc2da5b
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/5
- name: tier1-99a42dad-000006
  sha256: 602a6f073e94685d98ce7986cc98b48f9767d4a1deb8e3e90f6b5293c62cb18c
  optimal: 11
  generator:
    version: 1
    tier: 1
    seed: public-1/6
- name: tier1-99a42dad-000007
  sha256: 5c356f463151fbe72aa12cb4226ef023aea07c85091fa9faba75acd494846033
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/7
- name: tier1-99a42dad-000008
  sha256: db1c9e66b387cd20a7c3906e5b9b9533626e184ddac1b9095e59681efa7d957f
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/8
- name: tier1-99a42dad-000009
  sha256: 7a7cebadb006cd22cab48632db91521ab7846b07efb22f0f324f9583360de222
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/9
- name: tier1-99a42dad-000010
  sha256: 7c472b682ec5a85e162f6eac732e37047839bd9007c3c951977460b54e5ff65c
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/10
- name: tier1-99a42dad-000011
  sha256: 89814f820edbfda6ee6528edbf7fbc3bd74fda9fdca378784a76039b869d6050
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/11
- name: tier1-99a42dad-000012
  sha256: 15590a0e08bf0d6799932c6b1f00fcb7e81ec4986749bdcb48052e4179b7e1c9
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/12
- name: tier1-99a42dad-000013
  sha256: 86e7f6ceb8bf97687e8eff8daa41b868451e6f6faae97e00afbaa009af446687
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/13
- name: tier1-99a42dad-000014
  sha256: 8ee09794277008e393c48db982af7a017eb9da7c1902f43ffc4e6a02e446448d
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/14
- name: tier1-99a42dad-000015
  sha256: 26b0a4d7f3c978fccf394d41d27bb3219827c27e1fb48f21b4c1bb6af86a7d47
  optimal: 10
  generator:
    version: 1
    tier: 1
    seed: public-1/15
- name: tier1-99a42dad-000016
  sha256: 1302c1fdeb0c1c209ab51fc08b96ac1be842afdb2434894ab77e5278ddff4605
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/16
- name: tier1-99a42dad-000017
  sha256: 24ebdfbddbb91f74cf595f8424310981b91afafd4a59f2703dcc2dbbdc3253f4
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/17
- name: tier1-99a42dad-000018
  sha256: d1ec42dae619c7d4aeefbc3c61958c799f38a2451765d07961bf80b0ef00ad00
  optimal: 9
  generator:
    version: 1
    tier: 1
    seed: public-1/18
- name: tier1-99a42dad-000019
  sha256: 6f1340f16de4ba23f3a910644677d54e7fb6ce2ce04d1be983117d6a44380f66
  optimal: 8
  generator:
    version: 1
    tier: 1
    seed: public-1/19
- name: tier2-6c8f76a3-000000
  sha256: ed2f4baa72403e306f08c9c3f16939a4fd323bd7b4eb96dc3a0a832da5598f48
  optimal: 43
  generator:
    version: 1
    tier: 2
    seed: public-1
- name: tier2-6c8f76a3-000001
  sha256: f7950ecff937c9972b730328e6641c391147daec9c75cf650bf6157a320312ba
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/1
- name: tier2-6c8f76a3-000002
  sha256: f76ceebd892287889cb5c4e955861e8ad07e0b75019698119766b7451184435f
  optimal: 47
  generator:
    version: 1
    tier: 2
    seed: public-1/2
- name: tier2-6c8f76a3-000003
  sha256: 3a1b34780e2442a5034512575390160ce85398f44f19fe2aff931356130e9408
  optimal: 33
  generator:
    version: 1
    tier: 2
    seed: public-1/3
- name: tier2-6c8f76a3-000004
  sha256: 94d15439a727c8e34e7bfc0596f354a7709d7c004bbc928215a26caa5a1e1906
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/4
- name: tier2-6c8f76a3-000005
  sha256: d2ea08c21cefd14192796306f3af0c05480e0c6971d6781896eb911b27b20b60
  optimal: 39
  generator:
    version: 1
    tier: 2
    seed: public-1/5
- name: tier2-6c8f76a3-000006
  sha256: 86951225e764d3ef7ca3224d9de2d55094bea501a3d1246e0e69703172476e04
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/6
- name: tier2-6c8f76a3-000007
  sha256: 6d36c7c2887111b19275f9dd3b4f94e90afe88db73d5858c1bb4943f30f99e31
  optimal: 25
  generator:
    version: 1
    tier: 2
    seed: public-1/7
- name: tier2-6c8f76a3-000008
  sha256: 0db153f12b0576bd8174c72767f1949ae00ae40e0e52952f7d8dfd7ad17c049d
  optimal: 39
  generator:
    version: 1
    tier: 2
    seed: public-1/8
- name: tier2-6c8f76a3-000009
  sha256: d1566dd544b46ca5ffac3d36d816ee589e521186f55846df1f4103acd39e27d4
  optimal: 35
  generator:
    version: 1
    tier: 2
    seed: public-1/9
- name: tier2-6c8f76a3-000010
  sha256: 12d89f1896cf5868375da0438e0b0e64435d93d1dda6f17be66edb51162ac6af
  optimal: 36
  generator:
    version: 1
    tier: 2
    seed: public-1/10
- name: tier2-6c8f76a3-000011
  sha256: 897b03852d744e0d0d1a3f352ca708b506a22aac95967e60c5f4c591fce7cfd3
  optimal: 33
  generator:
    version: 1
    tier: 2
    seed: public-1/11
- name: tier2-6c8f76a3-000012
  sha256: d1506e1558cc0d21b0f5706e1bd49607148ee8dac50c983d06b4aadd1134adb0
  optimal: 38
  generator:
    version: 1
    tier: 2
    seed: public-1/12
- name: tier2-6c8f76a3-000013
  sha256: 96e912f8ca25a7ce9051d78e3a3c949d22ebd3d0fa396ceba86e19fc51f12bee
  optimal: 41
  generator:
    version: 1
    tier: 2
    seed: public-1/13
- name: tier2-6c8f76a3-000014
  sha256: 4b0f91f31247e31d365e563ed91eccbbd13eecda3dcefd4b41ace7394d47397b
  optimal: 33
  generator:
    version: 1
    tier: 2
    seed: public-1/14
- name: tier2-6c8f76a3-000015
  sha256: 7c257812f805cb8f8c98e2d98ff2f3e018448e464566bd485e18049814b5fd04
  optimal: 35
  generator:
    version: 1
    tier: 2
    seed: public-1/15
- name: tier2-6c8f76a3-000016
  sha256: 7e00b126c50c316ee8ba893a7ef33672a3dd1e24304ddd25effcf9b6261a15e5
  optimal: 31
  generator:
    version: 1
    tier: 2
    seed: public-1/16
- name: tier2-6c8f76a3-000017
  sha256: 2299680bca6ff81c12e9d7d74b37c653fd1f49570fa6fe9d35d76614d5eddc80
  optimal: 38
  generator:
    version: 1
    tier: 2
    seed: public-1/17
- name: tier2-6c8f76a3-000018
  sha256: 06f65088b4bc7469e0b452205e4a33c2f963cc4568b1c6c6e9cda4b9ae6ef88a
  optimal: 42
  generator:
    version: 1
    tier: 2
    seed: public-1/18
- name: tier2-6c8f76a3-000019
  sha256: cfe175781401f7a3bdf0a87537368e05dbb173dd083ee86087bd41b03a56e795
  optimal: 39
  generator:
    version: 1
    tier: 2
    seed: public-1/19
- name: tier3-8589d89f-000000
  sha256: 57add643b4038c6bd09bbf3badfdf634ac5d080e8a8ae9e6910434844e47e4b7
  optimal: 48
  generator:
    version: 1
    tier: 3
    seed: public-1
- name: tier3-8589d89f-000001
  sha256: 3661d09e66379ab225a3887b2215d00aef14c4731ed9cd77d68f2ee321b60b76
  optimal: 52
  generator:
    version: 1
    tier: 3
    seed: public-1/1
- name: tier3-8589d89f-000002
  sha256: 39bfe5612947ada01531e5be8243f261d9f234440eb999cf9a099b61e125fb62
  optimal: 51
  generator:
    version: 1
    tier: 3
    seed: public-1/2
- name: tier3-8589d89f-000003
  sha256: a523a313dad08d847d498952fb94f320ea686cfbf4e67e15e8415185822540ac
  optimal: 49
  generator:
    version: 1
    tier: 3
    seed: public-1/3
- name: tier3-8589d89f-000004
  sha256: 6fed8084bc58b311b865aa10831859d9fe8223ea68419835d05402da9f008e97
  optimal: 56
  generator:
    version: 1
    tier: 3
    seed: public-1/4
- name: tier3-8589d89f-000005
  sha256: 8d5d752064ca888b062a916f985d228561c328a90b155df49fa0aabdedf1e5cd
  optimal: 44
  generator:
    version: 1
    tier: 3
    seed: public-1/5
- name: tier3-8589d89f-000006
  sha256: 3d4eda4e3db4a64d8720c0b524bda59a6ab8cb3854810ef9942dbf8c23c4ce01
  optimal: 57
  generator:
    version: 1
    tier: 3
    seed: public-1/6
- name: tier3-8589d89f-000007
  sha256: 97311a4e60ad1bae3e0bde2960887a2e31c3e2ecdafeb4d5f52081ee97af86d3
  optimal: 48
  generator:
    version: 1
    tier: 3
    seed: public-1/7
- name: tier3-8589d89f-000008
  sha256: 7e69dc83f3f9b6facd44ff8c2de13c5f9a002a7461f48e44e5373fb7facf0c26
  optimal: 49
  generator:
    version: 1
    tier: 3
    seed: public-1/8
- name: tier3-8589d89f-000009
  sha256: f9c459086d18576c5e65524993069c49be0724d378f49e9eeea4b3494399e7c7
  optimal: 59
  generator:
    version: 1
    tier: 3
    seed: public-1/9
- name: tier3-8589d89f-000010
  sha256: 3528f22079ad39daa00a9406d6a0a734a6db7160be6b0457a12eb30469537135
  optimal: 58
  generator:
    version: 1
    tier: 3
    seed: public-1/10
- name: tier3-8589d89f-000011
  sha256: fc640df85341b74a4dc2a9cee5ea88fce2195b06d3b0529084be2d67b2fe0aed
  optimal: 58
  generator:
    version: 1
    tier: 3
    seed: public-1/11
- name: tier3-8589d89f-000012
  sha256: a17ae3bab72fab9111ef51091ed00234618061be86f1b9a67d2440c9285e9222
  optimal: 55
  generator:
    version: 1
    tier: 3
    seed: public-1/12
- name: tier3-8589d89f-000013
  sha256: a7d6911f6eb7966c83628ae4fe49a0ec12bd920c6c2c8b69899abcd466b252d9
  optimal: 53
  generator:
    version: 1
    tier: 3
    seed: public-1/13
- name: tier3-8589d89f-000014
  sha256: 637ae89ce884e16addc71bd18e1d06e94eff47a62639329a6a9380896e3be986
  optimal: 59
  generator:
    version: 1
    tier: 3
    seed: public-1/14
- name: tier3-8589d89f-000015
  sha256: f19c37da12a83018a648a71dd15b0b9e1b91e8f44d92642d7530e58bd06c54c8
  optimal: 57
  generator:
    version: 1
    tier: 3
    seed: public-1/15
- name: tier3-8589d89f-000016
  sha256: 603041282e67b6014713f501e2b07e31c11460eb7fc11e2efea5c6fa8c1473e6
  optimal: 58
  generator:
    version: 1
    tier: 3
    seed: public-1/16
- name: tier3-8589d89f-000017
  sha256: 8d1c53ae065c029f3d46bba4f81d75161cd65ae7c9af7ee2db19fc1f1a51937b
  optimal: 56
  generator:
    version: 1
    tier: 3
    seed: public-1/17
- name: tier3-8589d89f-000018
  sha256: 9ed3f6306510d893b6df7dc9d764aca307c04ca1453e355ff61fc175d6fbeb49
  optimal: 53
  generator:
    version: 1
    tier: 3
    seed: public-1/18
- name: tier3-8589d89f-000019
  sha256: 769a2bd1f35ab6394196190b6f9483c8b0b736fbc819f75b22bd04cea3de8717
  optimal: 44
  generator:
    version: 1
    tier: 3
    seed: public-1/19
- name: tier4-388b8b2d-000000
  sha256: 5c71f6c42d35e429f43edddbe066031a641e17b5bfb4a59b39163ac73f2366ad
  optimal: 118
  generator:
    version: 1
    tier: 4
    seed: public-1
- name: tier4-388b8b2d-000001
  sha256: e763344ee5355fd4a9a5f1a534a0da24472a4f370f7adcc41e1679a79da1b8d1
  optimal: 104
  generator:
    version: 1
    tier: 4
    seed: public-1/1
- name: tier4-388b8b2d-000002
  sha256: 8ef9765d204b4ad0f51c8fb46e74358f969841a06609bc465ac64d6f79cf6565
  optimal: 108
  generator:
    version: 1
    tier: 4
    seed: public-1/2
- name: tier4-388b8b2d-000003
  sha256: 40ec59706c6ff036fd04dc7634d4834f95353a4e698d7e946e81cd48c3b1dda1
  optimal: 106
  generator:
    version: 1
    tier: 4
    seed: public-1/3
- name: tier4-388b8b2d-000004
  sha256: a932245ba3cae91a01f0166f2f31baf49714c593e09d34663315106d7830d600
  optimal: 121
  generator:
    version: 1
    tier: 4
    seed: public-1/4
- name: tier4-388b8b2d-000005
  sha256: fbb4cc178dea382e9a0d9741caae76f8a20957ba60ed8b716c6a5c9a8c0c670f
  optimal: 96
  generator:
    version: 1
    tier: 4
    seed: public-1/5
- name: tier4-388b8b2d-000006
  sha256: c9b3c72866b7a8fdb827b910a5ba0c436d322e7c95235258fac4485ad8654d53
  optimal: 116
  generator:
    version: 1
    tier: 4
    seed: public-1/6
- name: tier4-388b8b2d-000007
  sha256: 525bca8bec616699ba3b0741964e3041767e2da5cec5212733037cd2ac60d113
  optimal: 105
  generator:
    version: 1
    tier: 4
    seed: public-1/7
- name: tier4-388b8b2d-000008
  sha256: 8df8ee92dcb5fa3bde13faf5109855ae92f9e4ed622d2a69d76f78531ed7cbe4
  optimal: 107
  generator:
    version: 1
    tier: 4
    seed: public-1/8
- name: tier4-388b8b2d-000009
  sha256: 5df65c696e24e09ce8a2d521ee6cbf105f23a6a4dc3e79d6ece5b592956881ee
  optimal: 111
  generator:
    version: 1
    tier: 4
    seed: public-1/9
- name: tier4-388b8b2d-000010
  sha256: b85f3e2eb69c49fbf9d0a59c38c2574509e0bd947be90732fb2fe02d88203569
  optimal: 101
  generator:
    version: 1
    tier: 4
    seed: public-1/10
- name: tier4-388b8b2d-000011
  sha256: 6be810a06adefcca11e5d1f0cdc6759f473b94f892cb959ba1f9339e35e9f057
  optimal: 106
  generator:
    version: 1
    tier: 4
    seed: public-1/11
- name: tier4-388b8b2d-000012
  sha256: 4cdffa79396d72e7a84e484031404f267e8f217b49e5af4452d796dd04825aaa
  optimal: 111
  generator:
    version: 1
    tier: 4
    seed: public-1/12
- name: tier4-388b8b2d-000013
  sha256: 221e57e55af905af46c779f10a1cbf8a0f6e0dc5a65b0fc08cf9fe22b51d2ea7
  optimal: 98
  generator:
    version: 1
    tier: 4
    seed: public-1/13
- name: tier4-388b8b2d-000014
  sha256: 979727d9c0068c5b05c41f72d20202abaa171628a21b016fc14a446e396fc53a
  optimal: 96
  generator:
    version: 1
    tier: 4
    seed: public-1/14
- name: tier4-388b8b2d-000015
  sha256: 577019c6f19d925a4293358818134f26983e03f91b5059fd8cb704d77c916c08
  optimal: 106
  generator:
    version: 1
    tier: 4
    seed: public-1/15
- name: tier4-388b8b2d-000016
  sha256: f09a4837cb6487da510b30244b2bf4e315a2191bc4429df6baf83ac7a6d6ead7
  optimal: 113
  generator:
    version: 1
    tier: 4
    seed: public-1/16
- name: tier4-388b8b2d-000017
  sha256: e67e4e3f923c595969c48cf19597cb70a49b4f28fa7408f95e3f2e486411155a
  optimal: 103
  generator:
    version: 1
    tier: 4
    seed: public-1/17
- name: tier4-388b8b2d-000018
  sha256: 8e4ecbc194d6820f5748f7ac8a1391334bcd503f8fa862f7f12fdf8100eee5b9
  optimal: 107
  generator:
    version: 1
    tier: 4
    seed: public-1/18
- name: tier4-388b8b2d-000019
  sha256: 0750b9af717a687523bbd20a1124135c231f4ff4d4bfae3f9a618b7892afd214
  optimal: 120
  generator:
    version: 1
    tier: 4
    seed: public-1/19
- name: tier5-3763ea8d-000000
  sha256: 0e493678c54a70f31ff3e9c03495c17bd5dc13931d9ef46ae42309bec2a6af0c
  optimal: 181
  generator:
    version: 1
    tier: 5
    seed: public-1
- name: tier5-3763ea8d-000001
  sha256: bc4d9dfa47c577f0bc1be65fabd9011bf94dfe0ae4bb58385928b361eaecb3d1
  optimal: 168
  generator:
    version: 1
    tier: 5
    seed: public-1/1
- name: tier5-3763ea8d-000002
  sha256: 76bed64685dba14354de6cc2d86911d833b0966c8d18235b54d67cbda19c2c2b
  optimal: 184
  generator:
    version: 1
    tier: 5
    seed: public-1/2
- name: tier5-3763ea8d-000003
  sha256: c55fc9e2bbcf41d7f2f4e4b241d2df5c739fb18b7226ea90139742077910ef4c
  optimal: 202
  generator:
    version: 1
    tier: 5
    seed: public-1/3
- name: tier5-3763ea8d-000004
  sha256: 94df8f93a55c19e77a73453f28793786d97df98c2a4c183dd6cea27805c8f6e2
  optimal: 173
  generator:
    version: 1
    tier: 5
    seed: public-1/4
- name: tier5-3763ea8d-000005
  sha256: 55df2637f257e8a6a2515f3b0cafb3b9f5f6b3996d63106c589d299e7f7d4111
  optimal: 187
  generator:
    version: 1
    tier: 5
    seed: public-1/5
- name: tier5-3763ea8d-000006
  sha256: 64ff01f36c5d9c5938815ece0c0050fbc54bea58a46a2ae4ee0320314b8bb73d
  optimal: 209
  generator:
    version: 1
    tier: 5
    seed: public-1/6
- name: tier5-3763ea8d-000007
  sha256: fb1fcf9d3e3a986b533a8c4a19df91a0af52b04bf841bed045fea172ff7ab72b
  optimal: 186
  generator:
    version: 1
    tier: 5
    seed: public-1/7
- name: tier5-3763ea8d-000008
  sha256: be073827b9e63417a37c2ed63e10022be54cf0fdbf7403aead38df4aa5192266
  optimal: 185
  generator:
    version: 1
    tier: 5
    seed: public-1/8
- name: tier5-3763ea8d-000009
  sha256: 4ee6d00a1e8229f865a3a4a0c66d7d2971e5342a3612345881a3b08d8573c448
  optimal: 211
  generator:
    version: 1
    tier: 5
    seed: public-1/9
- name: tier5-3763ea8d-000010
  sha256: 7e6b693eb04d548d4146371efe6d24b0bcd0f5ead7a001ebdb5096993f155ead
  optimal: 192
  generator:
    version: 1
    tier: 5
    seed: public-1/10
- name: tier5-3763ea8d-000011
  sha256: 3de6d67487f40a6d6fbda246029c0a365c422233109ec1b7f9b71adca5bda337
  optimal: 193
  generator:
    version: 1
    tier: 5
    seed: public-1/11
- name: tier5-3763ea8d-000012
  sha256: d39fedbd7004fe752c4daf3c9fb73dc889e21805eba00b3a38fd3778185a0159
  optimal: 193
  generator:
    version: 1
    tier: 5
    seed: public-1/12
- name: tier5-3763ea8d-000013
  sha256: 6a12e92f24df50762ab4161502a1d90ce80588eb1230a62afea08effb295494e
  optimal: 196
  generator:
    version: 1
    tier: 5
    seed: public-1/13
- name: tier5-3763ea8d-000014
  sha256: 96c766d57fe25d416f60b48efcfdb06dc81d62593ec6690b0f84b655b83ffc4a
  optimal: 175
  generator:
    version: 1
    tier: 5
    seed: public-1/14
- name: tier5-3763ea8d-000015
  sha256: a2cf19a2479ddb6fe2f23b9678e61f6b10c8dcd813a989626b33ef06e0624529
  optimal: 191
  generator:
    version: 1
    tier: 5
    seed: public-1/15
- name: tier5-3763ea8d-000016
  sha256: 83f0ca878ffa88f9e36a5f1fdb993a705a564107238e4b2b3a32645a15fcf1c1
  optimal: 200
  generator:
    version: 1
    tier: 5
    seed: public-1/16
- name: tier5-3763ea8d-000017
  sha256: ae58fb58b50156ce44edaefe1406ee5a50fb18bdbcb5d79d5345b295469461c2
  optimal: 203
  generator:
    version: 1
    tier: 5
    seed: public-1/17
- name: tier5-3763ea8d-000018
  sha256: 8400a1ecafc062030462f92643043bcda3b04738e3c4bd1d3da497feeafff577
  optimal: 191
  generator:
    version: 1
    tier: 5
    seed: public-1/18
- name: tier5-3763ea8d-000019
  sha256: 4b1cdb1351308305fb0ddf614a09eebec2bd2ff8287acff87bba5f0d6597e414
  optimal: 190
  generator:
    version: 1
    tier: 5
    seed: public-1/19
